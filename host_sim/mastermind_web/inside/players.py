"""Runs a pupil's codebreaker in this Python, as there are no other processes to run it in."""

import sys
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager
from io import StringIO
from pathlib import Path

from mastermind.engine.rules import Code, Rules
from mastermind_tools.classwork.files import scratch_copy
from mastermind_tools.codebreaking.player_host import Answer, Host
from mastermind_tools.codebreaking.pupil import PRINTS_SHOWN, pupil_games
from mastermind_tools.codebreaking.rivals import Game
from mastermind_web.inside import page

RENEW_S = 0.25  # between two messages to the page about the time limit


@contextmanager
def kept_apart() -> Iterator[None]:
    """Afterwards every module is as it was, sys too, so no pupil can spoil another's turn."""
    modules, path, depth = dict(sys.modules), list(sys.path), sys.getrecursionlimit()
    contents = [(vars(it), dict(vars(it))) for it in modules.values() if hasattr(it, "__dict__")]
    sys.stdin = StringIO()  # exit() closes it
    try:
        yield
    finally:
        for now, before in [*contents, (sys.modules, modules)]:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        sys.path[:] = path
        sys.setrecursionlimit(depth)


class Player(Host):
    """The page ends the worker if a guess takes too long."""

    def __init__(self, path: Path, seconds: float, seed: int | None) -> None:
        super().__init__(path, seed)
        self.seconds = seconds
        self.renew_limit()

    def renew_limit(self) -> None:
        self.renewed = time.monotonic()
        page.limit(
            self.seconds + RENEW_S,
            f"{self.path.name} gave no answer within {self.seconds:g} s. Look for a loop that "
            "never ends. If it is only slow, add --timeout 60 to the command, and run it again.",
        )

    def ask(self, history: Sequence[Sequence[object]]) -> Answer:
        if time.monotonic() > self.renewed + RENEW_S:
            self.renew_limit()
        return super().ask(history)


def games_here(
    path: Path,
    rules: Rules,
    codes: Iterable[Code],
    seconds: float,
    *,
    opening: Code | None = None,
    seed: int | None = None,
    quiet: bool = False,
) -> Generator[Game, None, None]:
    try:
        with scratch_copy(path) as copy, chdir(copy.parent), kept_apart():
            sys.path.append(str(copy.parent))
            for name in [it for it in sys.modules if it.partition(".")[0] == "mastermind"]:
                del sys.modules[name]  # so that the player's rules are not the judge's
            sys.stdout = sys.stderr = page.Printer(0 if quiet else PRINTS_SHOWN)
            yield from pupil_games(path.name, Player(copy, seconds, seed), rules, codes, opening)
    finally:
        page.limit(0)
