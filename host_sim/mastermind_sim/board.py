"""What the two kinds of board share, above all the rule for when the screen is ready to read."""

import re
from abc import ABC, abstractmethod

from mastermind_sim.circuit import Circuit

LIMIT_MS = 5000
QUIET_MS = 4
# Its heading, its indented lines, and the message. A hard interrupt has no memory for the lines.
TRACEBACK = re.compile(
    r"Traceback \(most recent call last\):\n(?: .*\n)+\S.*\n"
    r"|(?<=Uncaught exception in )IRQ callback handler\n(?!Traceback)\S.*\n"
)
# Ctrl-C, and a slip at the prompt, are no fault of the firmware's.
FROM_OUTSIDE = re.compile(r'\nKeyboardInterrupt|File "<stdin>"')


class Board(ABC):
    """One power-on."""

    circuit: Circuit
    limit_ms = LIMIT_MS  # for `settle`
    has_rested = False
    restless = False  # its program never just waits for a key, so any sleep is a rest
    powered = True
    writes = 0  # to the disk
    fatal_write = 0  # the one in which the power is to fail
    printed_at_start = 0  # how much of `serial` came before the latest restart
    errors_read = 0  # how many of the tracebacks somebody has been told of

    @property
    @abstractmethod
    def serial(self) -> str:
        """All that it has printed."""

    @abstractmethod
    def work(self, ms: float) -> None:
        """Runs for this long, unless the power fails."""

    @abstractmethod
    def rests(self) -> bool:
        """Runs for a little, if need be, and says whether it is only waiting for a key.

        That is `lightsleep`, or naps of a millisecond, or the end of main.py. A longer
        `time.sleep` is part of the work, unless the program is `restless`.
        """

    def run(self, ms: float) -> None:
        if self.powered:
            self.work(ms)
            if not self.powered:
                self.circuit.lose_power()

    def survives_write(self) -> bool:
        self.writes += 1
        self.powered = self.writes != self.fatal_write
        return self.powered

    def settle(self) -> bool:
        """Runs until the firmware has nothing left to do. Says whether that came."""
        limit = self.circuit.now() + self.limit_ms
        while self.powered and not self.rests():
            if self.circuit.now() >= limit:
                self.restless = not self.has_rested
                return False
        self.has_rested = True
        return True

    @property
    def error(self) -> str:
        """The first traceback since the latest restart."""
        return next(iter(tracebacks_in(self.serial[self.printed_at_start :])), "")

    @property
    def unread_errors(self) -> list[str]:
        return tracebacks_in(self.serial)[self.errors_read :]

    def mark_errors_read(self) -> None:
        self.errors_read = len(tracebacks_in(self.serial))


def tracebacks_in(printed: str) -> list[str]:
    return [found for found in TRACEBACK.findall(printed) if not FROM_OUTSIDE.search(found)]
