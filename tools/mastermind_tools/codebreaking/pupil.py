"""Plays a pupil's codebreaker, and says where and why if it breaks the game."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from mastermind.engine.rules import PEGS, Code, Rules, score
from mastermind_sim.errors import Problem
from mastermind_tools.classwork.files import scratch_copy
from mastermind_tools.codebreaking.codes import Line, legal_guesses, written
from mastermind_tools.codebreaking.player_host import Answer, Host
from mastermind_tools.codebreaking.rivals import Game

CURE = "Correct the file and try again."
REFILL = " If it filters a global list, fill that again at the start of each game."
USUAL_RULES = {3: "3x4", 4: "classic", 5: "expert"}  # by the length of a code
HOST = Path(__file__).with_name("player_host.py")
STARTUP = 3  # extra seconds for Python itself to start
PRINTS_SHOWN = 40  # lines; a print in next_guess runs thousands of times


# Starts the player in a file, given the seconds that a guess may take and any seed.
Launch = Callable[[Path, float, int | None], AbstractContextManager[Host]]


def pupil_games(
    path: Path, args: Namespace, codes: Iterable[Code], launch: Launch, seed: int | None = None
) -> Generator[Game, None, None]:
    """A game for each code. With a seed, as in a tournament, what the player prints is hidden.

    A player may roll dice, or keep notes between guesses, so it is asked for every guess of every
    game, however slow it is.
    """
    name, opening = path.name, getattr(args, "opening", None)
    with scratch_copy(path) as copy, launch(copy, args.timeout, seed) as host:
        if "failure" in (loaded := host.load()):
            raise Problem(f"{name} {loaded['failure']}. {loaded.get('cure', CURE)}")
        for number, secret in enumerate(codes):
            history: list[Line] = [(opening, *score(secret, opening))] if opening else []
            while not history or history[-1][0] != secret:
                answer = next_answer(host, args.rules, history)
                if "failure" in answer:
                    so_far = f"the history {written(history)}" if history else "an empty history"
                    # A list that is never refilled lasts for one game, or with luck a few.
                    cure = answer.get("cure", CURE) + (REFILL if 0 < number < 5 else "")
                    where = f"against the code {secret} with {so_far}"
                    raise Problem(f"{name} {answer['failure']}, {where}. {cure}")
                history.append((answer["guess"], *score(secret, answer["guess"])))
            yield [line[0] for line in history]


def next_answer(host: Host, rules: Rules, history: list[Line]) -> Answer:
    """A guess that the rules allow, or else a failure."""
    if len(history) == rules.guesses:
        cure = "Make it use the key pegs in the history to choose a new guess."
        return {"failure": f"had not won after {rules.guesses} guesses", "cure": cure}
    answer = host.ask(history)
    guess = answer.get("guess") or ""
    if "failure" in answer or (rules.is_code(guess) and not rules.problem_with(guess)):
        return answer
    cure = f"Return a string of {legal_guesses(rules)}."
    if len(guess) != rules.rows and len(guess) in USUAL_RULES and not guess.strip(PEGS):
        cure += f" Its opening or its codes may still be for --rules {USUAL_RULES[len(guess)]}."
    return {"failure": f"returned {answer['shown']}", "cure": cure}


class PlayerProcess(Host, AbstractContextManager):
    """Passes each question to a `Host` in another process, where it cannot stop the command."""

    def __init__(self, path: Path, seconds: float, seed: int | None) -> None:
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
        prints = pipe if seed is None else subprocess.DEVNULL
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=prints, cwd=path.parent, env=environment
        )
        # Windows cannot wait on a pipe with a timeout, but it can wait on a queue.
        jobs = {self.collect_answers: self.process.stdout, self.show_prints: self.process.stderr}
        self.readers = [Thread(target=job, args=[p], daemon=True) for job, p in jobs.items() if p]
        for reader in self.readers:
            reader.start()

    def __exit__(self, *_: object) -> None:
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
