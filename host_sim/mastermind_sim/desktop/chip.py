"""What lies under the stand-ins on CPython: the chip's clock, its interrupts and its waiting."""

import builtins
import random
import traceback
from collections.abc import Callable
from math import inf
from typing import Any

from mastermind_sim import host
from mastermind_sim.circuit import GPIOS, Circuit, Drive
from mastermind_sim.desktop import turns
from mastermind_sim.desktop.pausing import Stepper, Steps, finish, suspend

Job = Callable[[], object]

# Code takes no time, but a loop that only looks at a pin or at the clock has to get somewhere.
POLLS, POLLS_US = 40, 200
MAIN, SOFT, HARD = range(3)  # priorities: the program itself, and its two kinds of handler


class NotSimulated(AttributeError):
    __module__ = "builtins"

    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} is not simulated. Check its spelling, or {host.current.advice.emulate}."
        )


class Reset(BaseException):
    """Unwinds the program for `machine.reset`."""


def whole(*numbers: Any) -> int:
    """Gives the first. MicroPython refuses a float wherever it wants a whole number."""
    for number in numbers:
        if not isinstance(number, int):
            raise TypeError(f"can't convert {type(number).__name__} to int")
    return numbers[0]


def traceback_of(error: BaseException) -> str:
    """As CPython writes it, with only the program's own lines. They have their own builtins."""
    report = traceback.TracebackException.from_exception(error)
    frames = zip(report.stack, traceback.walk_tb(error.__traceback__), strict=False)
    report.stack[:] = [line for line, (it, _) in frames if it.f_builtins is not vars(builtins)]
    heading = "" if report.stack else "Traceback (most recent call last):\n"  # a slip in main.py
    return heading + "".join(report.format(chain=False))


class Chip:
    """Times are in microseconds since power-on. They pass only while the program waits."""

    def __init__(
        self, circuit: Circuit, noise: random.Random, life: Callable[[], Steps], trusted: bool
    ) -> None:
        """A `trusted` program has no endless loop, however slow the computer is."""
        self.turns = (
            turns.Turns(lambda: finish(life()), lambda: self.now)
            if host.current.threads
            else Stepper(life(), self, inf if trusted else turns.PATIENCE_S)
        )
        self.circuit = circuit
        self.noise = noise
        self.printed: list[str] = []
        self.console: Any = None  # from os.dupterm. It is told only of errors in callbacks.
        self.now = 0
        self.turn_ends = 0
        self.wakes_at: float = 0  # unless an interrupt comes first
        self.nap_us: float = 0  # the length of the wait that it is in; 0 if it is only polling
        circuit.now = lambda: self.now / 1000
        circuit.on_edge = self.on_edge
        self.reset()

    def reset(self) -> None:
        self.console = None
        self.started_at = self.now
        self.polls = 0
        self.masked = False
        self.on_pin: dict[int, Callable[[bool], None]] = {}
        self.alarms: dict[Job, int] = {}
        self.hard: list[Job] = []  # interrupts that are waiting for their turn
        self.soft: list[Job] = []
        self.priority = MAIN  # of what is running
        for gpio in {*GPIOS, *self.circuit.drives}:
            self.circuit.drive(gpio, Drive.UNUSED)

    # For the simulator

    def run(self, us: int) -> None:
        self.turn_ends = self.now + us
        if self.hard or self.soft or self.wakes_at <= self.turn_ends:
            self.turns.resume()
        self.now = max(self.now, self.turn_ends)

    def on_edge(self, gpio: int, level: bool) -> None:
        if gpio in self.on_pin:
            self.on_pin[gpio](level)

    # For the stand-ins

    async def sleep(self, us: float, lightly: bool = False, polling: bool = False) -> None:
        """Lets time pass and interrupts run. An interrupt ends a light wait."""
        end = self.now + us
        self.polls = 0
        while True:
            if self.alarms:
                self.ring_alarms()
            if lightly and (self.hard or self.soft):
                return
            self.serve()
            if self.now >= end:
                return
            due = min(end, *self.alarms.values()) if self.alarms else end
            if due <= self.turn_ends or not self.turns.inside:
                self.now = int(due)
            else:
                self.now = max(self.now, self.turn_ends)
                self.wakes_at, self.nap_us = due, 0 if polling else us
                await suspend(self.turns.pause)

    def poll(self, weight: int = 1) -> None:
        """The program has looked at a pin or at the clock."""
        self.polls += weight
        if self.polls >= POLLS:
            finish(self.sleep(POLLS_US, polling=True))

    def ring_alarms(self) -> None:
        for alarm, due in list(self.alarms.items()):
            if due <= self.now:
                del self.alarms[alarm]
                alarm()

    def serve(self) -> None:
        """Runs the waiting handlers. Only a hard one can break into a soft one."""
        while (self.hard or self.soft) and not self.masked and self.turns.inside:
            priority, waiting = (HARD, self.hard) if self.hard else (SOFT, self.soft)
            if priority <= self.priority:
                return
            interrupted, self.priority = self.priority, priority
            try:
                waiting.pop(0)()
            except (Exception, SystemExit) as error:  # the program carries on
                self.printed.append(traceback_of(error))
                if self.console:
                    self.console.write(self.printed[-1].encode())
            self.priority = interrupted
