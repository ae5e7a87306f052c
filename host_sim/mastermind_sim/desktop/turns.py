"""Lets a program that never returns take turns with the simulator. Only one runs at a time.

It has a thread of its own, because debuggers and coverage follow threads with no setting up.
"""

import threading
import time
from collections.abc import Callable

from mastermind_sim import host
from mastermind_sim.errors import EndlessLoop

PATIENCE_S = 4.0  # of the computer's effort, during which the program's clock has stood still
GLANCE_S = 0.25


class Stopped(BaseException):
    """Unwinds the program when the power goes."""


class Turns:
    """`clock` tells a long turn that is getting somewhere from one that is stuck."""

    def __init__(self, program: Callable[[], None], clock: Callable[[], object]) -> None:
        self.builtins: dict[str, object] = {}  # a thread needs no rewriting
        self._program = program
        self._clock = clock
        self._thread = threading.Thread(target=self._live, name="firmware", daemon=True)
        self._program_may_go, self._host_may_go = threading.Lock(), threading.Lock()
        self._program_may_go.acquire()
        self._host_may_go.acquire()
        self._failure: BaseException | None = None
        self._in_turn = self._stopping = self._ended = False
        self._stops = 0

    @property
    def inside(self) -> bool:
        """Whether it is the program that is asking."""
        return threading.get_ident() == self._thread.ident and not self._ended

    def resume(self) -> None:
        """Runs the program until it calls `pause` or ends. Raises whatever ended it."""
        if self._ended:
            return
        if self._thread.ident is None:
            self._thread.start()
        if not self._in_turn:  # it still is if Ctrl-C cut the last wait short
            self._in_turn = True
            self._program_may_go.release()
        self._watch()
        self._in_turn = False
        if failure := self._failure:
            self._failure = None
            raise failure

    def pause(self) -> None:
        """For the program: gives the simulator its turn."""
        if not self._stopping:
            self._host_may_go.release()
            self._program_may_go.acquire()
        if self._stopping:
            self._stops += 1
            if self._stops > 10:  # it catches everything, so it is left waiting for ever
                self._ended = True
                self._host_may_go.release()
                threading.Event().wait()
            raise Stopped

    halt = pause  # when the power fails

    def stop(self) -> None:
        self._stopping = True
        if self._in_turn:
            self._throw(Stopped)
            self._ended = True
        self.resume()

    def _live(self) -> None:
        self._program_may_go.acquire()
        try:
            if not self._stopping:
                self._program()
        except BaseException as failure:
            self._failure = None if self._stopping else failure
        self._ended = True
        self._host_may_go.release()

    def _watch(self) -> None:
        """Breaks into a program that is stuck. One that waits in a debugger takes no effort."""
        stuck_s, clock, effort = 0.0, self._clock(), time.process_time()
        while not self._host_may_go.acquire(timeout=GLANCE_S):
            host.current.while_busy()
            spent = time.process_time() - effort
            stuck = clock == self._clock() and spent > GLANCE_S / 20
            stuck_s = stuck_s + spent if stuck else 0.0
            clock, effort = self._clock(), effort + spent
            if stuck_s > PATIENCE_S:
                stuck_s = 0.0
                self._throw(EndlessLoop)

    def _throw(self, kind: type[BaseException]) -> None:
        import ctypes

        thread_id = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread_id, ctypes.py_object(kind))
