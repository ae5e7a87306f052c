"""The simulated board, with no thread for the firmware to wait in.

The firmware's loop is a generator, so it can be left between two steps and taken up again. This
does that in place of `run` in the firmware's board.py. A sleep inside a step cannot be left, so
the clock runs on through it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any

from mastermind_sim import device
from mastermind_sim.board import QUIET_MS
from mastermind_sim.desktop import chip
from mastermind_sim.desktop.board import DesktopBoard
from mastermind_sim.desktop.chip import Reset, traceback_of
from mastermind_sim.desktop.turns import PATIENCE_S, EndlessLoop, Stopped
from mastermind_sim.game import saves
from mastermind_web.inside import page

LONGEST_STEP_US = 8_000_000


class Paused(BaseException):
    """Ends a wait between two steps, when the simulator has given all the time that it has."""


class SteppedBoard(DesktopBoard):
    """It is its own chip's `Turns`."""

    meanwhile: Callable[[float], None] = staticmethod(lambda ms: None)  # hears of each such sleep

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.chip.turns = self  # type: ignore
        self.steps = self.life()
        self.inside = self.between_steps = False
        self.step_began = 0
        self.patience_s = inf if self.firmware.built_in else PATIENCE_S

    def resume(self) -> None:
        self.inside = True
        try:
            with page.patience(self.patience_s), suppress(Stopped):
                next(self.steps, None)
        finally:
            self.inside = False

    def pause(self) -> None:
        if self.between_steps:
            raise Paused
        if not self.powered:
            raise Stopped
        if self.chip.wakes_at - self.step_began > LONGEST_STEP_US:
            self.step_began = self.chip.now
            raise EndlessLoop("This keeps the game waiting, so it was stopped.")
        self.meanwhile((self.chip.wakes_at - self.chip.now) / 1000)
        page.link.setAlarm(self.patience_s * 1000)
        self.chip.turn_ends = int(self.chip.wakes_at)

    def stop(self) -> None:
        self.steps = iter(())

    def rests(self) -> bool:
        self.run(0)
        if self.chip.wakes_at <= self.chip.now + QUIET_MS * 1000:  # such as a key's last bounce
            self.run(QUIET_MS)
        return True

    def life(self) -> Iterator[None]:
        while True:
            try:
                yield from self.main()
                yield from self.sleep(inf, lambda: False)  # timers go on, as at the prompt
            except Reset:
                self.chip.reset()
                self.printed_at_start = len(self.serial)
                self.program = self.new_program()

    def main(self) -> Iterator[None]:
        asked: list[bool] = []
        try:
            board: Any = self.program.load("mastermind.board")
            board.run = lambda: asked.append(True)
            self.program.run()
            if asked:
                pico = board.Pico()
                for ms in board.loop.run(pico):
                    yield from self.sleep(ms * 1000, lambda: pico.stirred)
                raise Reset
        except SystemExit:
            pass
        except Exception as error:
            self.failure = traceback_of(error)
            self.chip.printed.append(self.failure)

    def sleep(self, us: float, stirred: Callable[[], bool]) -> Iterator[None]:
        end = self.chip.now + us
        while not stirred() and self.chip.now < end:
            self.between_steps = True
            try:
                self.chip.wait(end - self.chip.now, lightly=True)
            except Paused:
                yield
            self.between_steps = False
            self.step_began = self.chip.now
            page.link.setAlarm(self.patience_s * 1000)
            self.chip.serve()


def stand_in() -> None:
    chip.SIMULATOR = chip.SIMULATOR, str(Path(__file__).parent)  # left out of tracebacks
    device.DesktopBoard = SteppedBoard
    saves.SaveFolder.hold = lambda self: self.path.mkdir(parents=True, exist_ok=True) or True
