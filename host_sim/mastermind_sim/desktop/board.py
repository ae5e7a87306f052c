"""The firmware on CPython: main.py itself, with stand-ins for what MicroPython has built in."""

import random
from math import inf

from mastermind.blame import describe
from mastermind_sim.board import QUIET_MS, Board
from mastermind_sim.circuit import Circuit
from mastermind_sim.desktop.chip import Chip, Reset, traceback_of
from mastermind_sim.desktop.disk import DesktopDisk
from mastermind_sim.desktop.program import Patches, Program
from mastermind_sim.desktop.turns import Stopped
from mastermind_sim.errors import Problem, is_problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import SaveFolder

__tracebackhide__ = is_problem

RESET_US = 1000


def read_config(firmware: Firmware, folder: SaveFolder, patches: Patches) -> object:
    """config.py, run on a bare board. None if it fails: the firmware will be the one to say why."""
    board = DesktopBoard(firmware, folder, Circuit(), random.Random(0), patches)
    try:
        return board.program.load("config")
    except (Exception, SystemExit):
        return None


class DesktopBoard(Board):
    """The firmware's work takes no time, so the clock moves only while it sleeps."""

    def __init__(
        self,
        firmware: Firmware,
        folder: SaveFolder,
        circuit: Circuit,
        noise: random.Random,
        patches: Patches | None = None,
        full: bool = False,
    ) -> None:
        self.circuit = circuit
        self.firmware = firmware
        self.files = DesktopDisk(firmware.installed(), folder.path, self.before_write, full)
        self.patches = {} if patches is None else patches
        self.chip = Chip(circuit, noise, self.live)
        self.program = self.new_program()
        self.failure = ""

    @property
    def serial(self) -> str:
        return "".join(self.chip.printed)

    @property
    def idle_ms(self) -> float:
        return min(self.chip.wakes_at - self.chip.now, 3_600_000_000) / 1000

    def work(self, ms: float) -> None:
        self.chip.run(round(ms * 1000))
        if self.failure:
            failure, self.failure = self.failure, ""
            self.mark_errors_read()
            raise Problem(f"The firmware cannot run: {describe(failure)}")

    def rests(self) -> bool:
        self.run(0)
        quiet_until = self.chip.now + QUIET_MS * 1000
        while self.powered and not (
            self.restless or self.circuit.asleep or self.chip.nap_us == inf
        ):
            working = not 0 < self.chip.nap_us <= 1000
            if not working and self.chip.now >= quiet_until:
                break
            self.run(self.idle_ms)
            if working:
                return False
        return True

    def store_saves(self) -> None:
        """The saves are already in their folder."""

    def switch_off(self) -> None:
        self.powered = False
        self.chip.turns.stop()

    def before_write(self) -> None:
        if not self.powered:  # a `finally` is being unwound, which a power cut would not allow
            raise Stopped
        if not self.survives_write():
            self.chip.turns.pause()  # until `switch_off`

    def new_program(self) -> Program:
        return Program(self.chip, self.files, self.firmware.built_in, self.patches)

    def live(self) -> None:
        while True:
            try:
                self.run_main()
                self.chip.wait_for_ever()  # timers and handlers go on, as they do at the prompt
            except Reset:
                self.chip.reset()
                self.chip.wait(RESET_US, polling=True)
                self.printed_at_start = len(self.serial)
                self.program = self.new_program()

    def run_main(self) -> None:
        try:
            self.program.run()
        except SystemExit:
            pass
        except Exception as error:
            self.chip.printed.append(traceback_of(error))
            self.failure = traceback_of(error)
