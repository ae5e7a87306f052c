"""A program on CPython: main.py itself, with stand-ins for what MicroPython has built in."""

import random
from importlib import import_module
from math import inf
from typing import Any

from mastermind.blame import describe
from mastermind_sim.board import QUIET_MS, Board
from mastermind_sim.circuit import Circuit
from mastermind_sim.desktop.chip import Chip, Reset, traceback_of
from mastermind_sim.desktop.disk import DesktopDisk
from mastermind_sim.desktop.program import Patches, Program
from mastermind_sim.desktop.turns import Stopped
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.storage import Storage

RESET_US = 1000


class DesktopBoard(Board):
    """The program's work takes no time, so the clock moves only while it sleeps."""

    program: Program  # a new one at each start

    def __init__(
        self,
        firmware: Firmware,
        storage: Storage,
        circuit: Circuit,
        noise: random.Random,
        patches: Patches | None = None,
    ) -> None:
        self.firmware, self.storage, self.circuit = firmware, storage, circuit
        self.files = DesktopDisk(firmware, storage, self.before_write)
        self.patches = {} if patches is None else patches
        self.chip = Chip(circuit, noise, self.live, trusted=firmware.built_in)

    @property
    def serial(self) -> str:
        return "".join(self.chip.printed)

    @property
    def idle_ms(self) -> float:
        return min(self.chip.wakes_at - self.chip.now, 3_600_000_000) / 1000

    def work(self, ms: float) -> None:
        writes = self.writes
        self.chip.run(round(ms * 1000))
        if self.writes != writes:
            self.store_files()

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

    def store_files(self) -> None:
        self.storage.keep(self.files.written())
        self.storage.folders = self.files.folders - self.files.installed_folders

    def read(self, name: str) -> bytes:
        return self.files.read(name)

    def switch_off(self) -> None:
        self.powered = False
        self.chip.turns.stop()

    def before_write(self) -> None:
        if not self.powered:  # a `finally` is being unwound, which a power cut would not allow
            raise Stopped
        if not self.survives_write():
            self.chip.turns.halt()

    async def live(self) -> None:
        while True:
            self.program = Program(self.chip, self.files, self.firmware.built_in, self.patches)
            try:
                await self.run_main()
                await self.chip.sleep(inf)  # timers and handlers go on, as they do at the prompt
            except Reset:
                self.chip.reset()
                await self.chip.sleep(RESET_US, polling=True)
                self.printed_at_start = len(self.serial)

    async def run_main(self) -> None:
        try:
            await self.program.run()
        except SystemExit:
            pass
        except Exception as error:
            self.chip.printed.append(traceback := traceback_of(error))
            if self.firmware.is_game:  # it is too broken even to show its error screen
                self.powered = False
                self.mark_errors_read()
                raise Problem(f"The firmware cannot run: {describe(traceback)}") from None


class BareBoard(DesktopBoard):
    """A board with nothing wired to it, from which to learn a copy's wiring and rules.

    It runs only config.py, or `source` in its place, and is then switched off.
    """

    config: object = None  # if it fails, the firmware will be the one to say why

    def __init__(
        self, firmware: Firmware, patches: Patches | None = None, source: bytes | None = None
    ) -> None:
        super().__init__(firmware, Storage(), Circuit(), random.Random(0), patches)
        if source is not None:
            self.files.files["config.py"] = source
        self.settle()
        self.switch_off()

    def load(self, name: str) -> Any:
        """Imports one of the copy's own modules."""
        return import_module(name) if self.firmware.built_in else self.program.load(name)

    async def run_main(self) -> None:
        try:
            self.config = self.program.load("config")
        except (Exception, SystemExit) as error:
            self.chip.printed.append(traceback_of(error))
