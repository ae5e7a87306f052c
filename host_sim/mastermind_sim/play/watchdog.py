"""Breaks into a maker's firmware that is stuck in a loop, so that its line can be named."""

import ctypes
import sys
import time
from threading import Thread
from types import FrameType

from mastermind_sim.desktop_board import DesktopBoard

PATIENCE_S = 3.0


class EndlessLoop(Exception):
    __module__ = "builtins"  # so that a traceback gives the bare name, which fits on the panel


class Watchdog:
    def __init__(self, thread: Thread) -> None:
        self.thread_id = thread.ident or 0
        self.step: FrameType | None = None
        self.since = 0.0

    def check(self) -> None:
        """Raises `EndlessLoop` in the thread if it has been in one firmware step for too long."""
        step = sys._current_frames().get(self.thread_id)
        while step and step.f_code is not DesktopBoard.step.__code__:
            step = step.f_back
        if step is None or step is not self.step:
            self.step, self.since = step, time.monotonic()
        elif time.monotonic() - self.since > PATIENCE_S:
            self.step = None
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self.thread_id), ctypes.py_object(EndlessLoop)
            )
