"""Runs a pupil's codebreaker in this Python, as there are no other processes to run it in."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from io import StringIO
from pathlib import Path

from mastermind_tools.codebreaking.player_host import Answer, Host
from mastermind_tools.codebreaking.pupil import PRINTS_SHOWN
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


@contextmanager
def in_this_python(path: Path, seconds: float, seed: int | None) -> Iterator[Host]:
    try:
        with chdir(path.parent), kept_apart():
            sys.path.append(str(path.parent))
            for name in [it for it in sys.modules if it.partition(".")[0] == "mastermind"]:
                del sys.modules[name]  # so that the player's rules are not the judge's
            sys.stdout = sys.stderr = page.Printer(PRINTS_SHOWN if seed is None else 0)
            yield Player(path, seconds, seed)
    finally:
        page.limit(0)
