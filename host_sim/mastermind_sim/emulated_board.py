"""The firmware, precompiled, on real MicroPython on the emulated Pico."""

import random

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.runtime import find_runtime
from mastermind_sim.saves import SaveFolder

KEY_PINS = [*range(23), 26, 27, 28]
SETTLE_LIMIT_MS = 5000


class EmulatedBoard:
    """One power-on, with the same face as `DesktopBoard`. `image` replaces a fresh disk."""

    idle_ms = 50.0  # when it will next draw cannot be known from outside

    def __init__(
        self,
        firmware: Firmware,
        folder: SaveFolder,
        panel: Panel,
        noise: random.Random,
        usb: bool = False,
        image: bytearray | None = None,
    ) -> None:
        self.folder = folder
        image = image or disk.pack(firmware.files() | folder.read())
        self.pico = Pico(find_runtime(), image, panel, usb, noise)
        self.set_pin = self.pico.set_pin
        self.set_volts = self.pico.set_volts
        self.run = self.pico.run
        for gpio in KEY_PINS:
            self.set_pin(gpio, True)

    @property
    def serial(self) -> str:
        """Empty unless it is on USB."""
        return self.pico.serial.decode(errors="replace").replace("\r\n", "\n")

    @property
    def error(self) -> str:
        _, start, rest = self.serial.partition("Traceback")
        return start + rest

    @property
    def led_lit(self) -> bool:
        return self.pico.led

    def settle(self) -> None:
        """Runs until the firmware has nothing left to do."""

        def rested() -> bool:
            awake = self.pico.awake_ms
            self.pico.run(4)
            return self.pico.awake_ms - awake < 2

        if not self.pico.run_until(rested, SETTLE_LIMIT_MS, step_ms=0.01):
            raise Problem("The firmware has been busy for five seconds. Look for an endless loop.")

    def store_saves(self) -> None:
        self.folder.write(disk.unpack(self.pico.image()))
