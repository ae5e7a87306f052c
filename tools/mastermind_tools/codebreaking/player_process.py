"""A pupil's player, in a process of its own so that nothing it does can take the command down."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from mastermind.engine.rules import Code, Rules
from mastermind_sim.errors import Problem
from mastermind_tools.classwork.files import scratch_copy

from .games import Game
from .player_host import Answer, Host
from .pupil import pupil_games

HOST = Path(__file__).with_name("player_host.py")
STARTUP = 3  # extra seconds for Python itself to start
LONGEST_TIMEOUT = 3600
PRINTS_SHOWN = 40  # lines; a print in next_guess runs thousands of times


def add_timeout(
    parser: argparse.ArgumentParser, default: int = 10, what: str = "a player's guess may take"
) -> None:
    about = f"how long {what} (default: {default})"
    parser.add_argument("--timeout", type=seconds, default=default, metavar="SECONDS", help=about)


def seconds(text: str) -> float:
    if not 0 < float(text) <= LONGEST_TIMEOUT:
        raise Problem(
            f"A timeout of {text} s cannot work. Give up to {LONGEST_TIMEOUT} s, above 0."
        )
    return float(text)


def games_in_process(
    path: Path,
    rules: Rules,
    codes: Iterable[Code],
    seconds: float,
    *,
    opening: Code | None = None,
    seed: int | None = None,
    quiet: bool = False,
) -> Generator[Game, None, None]:
    with scratch_copy(path) as copy, closing(PlayerProcess(copy, seconds, seed, quiet)) as process:
        yield from pupil_games(path.name, process, rules, codes, opening)


class PlayerProcess(Host):
    """Passes each question to a `Host` in another process, which runs until `close`."""

    def __init__(self, path: Path, seconds: float, seed: int | None, quiet: bool) -> None:
        self.path = path
        self.seconds = seconds
        self.answers: SimpleQueue[bytes] = SimpleQueue()

        # Unbuffered, and with nothing extra on the path.
        command = [sys.executable, "-u", "-P", "-X", "utf8", HOST, path]
        environment = dict(os.environ)
        if seed is not None:
            command.append(str(seed))
            environment["PYTHONHASHSEED"] = str(seed)  # the order of a set is luck too
        pipe = subprocess.PIPE
        prints = subprocess.DEVNULL if quiet else pipe
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=prints, cwd=path.parent, env=environment
        )
        # Windows cannot wait on a pipe with a timeout, but it can wait on a queue.
        jobs = {self.collect_answers: self.process.stdout, self.show_prints: self.process.stderr}
        self.readers = [Thread(target=job, args=[p], daemon=True) for job, p in jobs.items() if p]
        for reader in self.readers:
            reader.start()

    def close(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()
        for reader in self.readers:
            reader.join(1)

    def load(self) -> Answer:
        return self.receive(self.seconds + STARTUP)

    def ask(self, history: Sequence[Sequence[object]]) -> Answer:
        assert self.process.stdin
        with suppress(OSError):  # if the process has gone, `receive` says so
            self.process.stdin.write(json.dumps(history).encode() + b"\n")
            self.process.stdin.flush()
        return self.receive(self.seconds)

    def receive(self, seconds: float) -> Answer:
        try:
            line = self.answers.get(timeout=seconds)
        except Empty:
            return {
                "failure": f"gave no answer within {self.seconds:g} s",
                "cure": "Look for a loop that never ends, or allow longer with --timeout.",
            }
        return json.loads(line) if line else {"failure": "stopped Python"}

    def collect_answers(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                self.answers.put(line)
        self.answers.put(b"")

    def show_prints(self, pipe: IO[bytes]) -> None:
        with pipe:
            for _ in range(PRINTS_SHOWN):
                if line := pipe.readline(1000):
                    print(line.decode(errors="replace").rstrip(), file=sys.stderr)
            if pipe.read(1):
                print(f"(The rest of what {self.path.name} prints is hidden.)", file=sys.stderr)
            while pipe.read(1 << 16):
                pass
