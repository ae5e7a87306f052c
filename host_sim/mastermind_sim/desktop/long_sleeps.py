"""Notices an add-on that keeps the game waiting, as a tutorial's `while True` does."""

import sys
from pathlib import Path
from types import FrameType

PATIENCE_S = 4


class LongSleeps:
    """It only says so, since on a board the add-on would go on too."""

    def __init__(self, printed: list[str]) -> None:
        self.printed = printed
        self.call: FrameType | None = None  # the add-on's function, or the running of its file
        self.slept = 0.0

    def note(self, seconds: float) -> None:
        own, frame = [], sys._getframe()
        while frame := frame.f_back:
            if "addons" in (file := frame.f_code.co_filename) and Path(file).match("addons/*"):
                own.append(frame)
        if not own:
            return
        before = self.slept if own[-1] is self.call else 0
        self.call, self.slept = own[-1], before + seconds
        if before <= PATIENCE_S < self.slept:
            name = Path(own[0].f_code.co_filename).name
            self.printed.append(
                f"{name} line {own[0].f_lineno} is keeping the game waiting, so no key works. "
                "Use kit.after in place of `while True` and `sleep`.\n"
            )
