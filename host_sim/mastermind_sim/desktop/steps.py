"""Takes turns with a program where there are no threads, as in a browser.

main.py, and each file that sleeps, is rewritten as pausing.py describes. A sleep that is reached
through any other file, as one in an add-on's hook is, cannot be paused: the clock runs on.
"""

from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any

from mastermind_sim import host
from mastermind_sim.desktop.pausing import Started, Steps, pausable, starter, suspend
from mastermind_sim.desktop.turns import Stopped
from mastermind_sim.errors import EndlessLoop

if TYPE_CHECKING:
    from mastermind_sim.desktop.chip import Chip

LONGEST_OVERRUN_US = 8_000_000
PROGRESS_US = 100_000  # a program whose clock moves this far is getting somewhere


class Stepper:
    """The same job as `Turns`."""

    def __init__(self, life: Steps, chip: "Chip", patience_s: float) -> None:
        self.life, self.chip, self.patience_s = life, chip, patience_s
        self.builtins = {"<pausable>": pausable, "<starter>": starter, "<result>": self.result}
        self.time_limit = ExitStack()
        self.inside = self.ended = False
        self.due = self.renewed_at = 0

    def resume(self) -> None:
        if self.ended:
            return
        self.inside = self.ended = True
        self.due = self.chip.turn_ends
        try:
            with self.time_limit, suppress(Stopped):
                self.renew_time_limit()
                self.life.send(None)
                self.ended = False
        finally:
            self.inside = False

    def pause(self) -> None:
        """For a sleep that cannot be paused."""
        if self.chip.wakes_at - self.due > LONGEST_OVERRUN_US:
            self.due = self.chip.now
            raise EndlessLoop("This keeps the game waiting, so it was stopped.")
        self.time_limit.close()
        host.current.meanwhile((self.chip.wakes_at - self.chip.now) / 1000)
        self.renew_time_limit()
        self.chip.turn_ends = int(self.chip.wakes_at)

    def halt(self) -> None:
        raise Stopped

    def stop(self) -> None:
        self.ended = True
        with host.current.patience(self.patience_s), suppress(Stopped, Exception):
            self.life.close()

    async def result(self, returned: Any) -> Any:
        """Follows each rewritten call, so a turn that has overrun ends at the first chance."""
        if type(returned) is Started:
            returned = await returned.steps
        if self.chip.now > self.due:
            self.chip.wakes_at = self.chip.now
            await suspend(self.pause)
        elif self.chip.now - self.renewed_at > PROGRESS_US:
            self.renew_time_limit()
        return returned

    def renew_time_limit(self) -> None:
        self.time_limit.close()
        self.time_limit.enter_context(host.current.patience(self.patience_s))
        self.renewed_at = self.chip.now
