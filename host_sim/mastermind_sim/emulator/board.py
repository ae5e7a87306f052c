"""The firmware, precompiled, on real MicroPython on the emulated Pico."""

import random

from mastermind_sim import disk, host
from mastermind_sim.board import LIMIT_MS, QUIET_MS, Board
from mastermind_sim.circuit import Circuit
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.script import PRINT_TO_UART
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import INLINE_BYTES, Firmware
from mastermind_sim.runtime import find_runtime
from mastermind_sim.storage import Storage

# `gc.mem_free()` is then as on the smaller board, but `gc.mem_alloc()` counts the ballast too.
SHRINK_HEAP = b"""
import gc
_ballast = bytearray(max(0, gc.mem_free() + gc.mem_alloc() - %d * 1024))
"""


class EmulatedBoard(Board):
    """`image` replaces a fresh disk. The flash of the board `before` stays, if it still fits."""

    idle_ms = 50.0  # when it will next draw cannot be known from outside

    def __init__(
        self,
        firmware: Firmware,
        storage: Storage,
        circuit: Circuit,
        noise: random.Random,
        image: bytearray | None = None,
        before: "EmulatedBoard | None" = None,
        heap_kb: int | None = None,
    ) -> None:
        self.storage = storage
        self.circuit = circuit
        self.files = {} if image else files_for(firmware, circuit.usb, heap_kb)
        self.saves, self.full = storage.files, storage.full
        wanted = self.files, self.saves, self.full
        if before and (before.files, before.saves, before.full) == wanted:
            image = before.pico.image()
        elif not image:
            image = disk.pack(self.files | storage.files)
            for folder in storage.folders:
                disk.mount(image).makedirs(folder, exist_ok=True)
            if storage.full:
                disk.fill(image)
        self.pico = Pico(find_runtime(), image, noise=noise, circuit=circuit)
        self.pico.on_reset = lambda: setattr(self, "printed_at_start", len(self.serial))
        self.pico.flash.survives = self.survives_write
        self.busy = False
        self.writes_stored = -1

    @property
    def serial(self) -> str:
        return self.pico.serial.decode(errors="replace").replace("\r\n", "\n")

    def work(self, ms: float) -> None:
        self.pico.run(ms)

    def survives_write(self) -> bool:
        if not super().survives_write():
            self.pico.simulator.stop()
        return self.powered

    def rests(self) -> bool:
        host.current.while_busy()
        awake, napping = self.pico.awake_ms, False
        for _ in range(QUIET_MS):
            self.run(1)
            napping |= self.pico.napping
        self.busy = self.pico.awake_ms - awake >= QUIET_MS / 2
        return not self.busy and (self.restless or not napping)

    def settle(self) -> bool:
        settled = super().settle()
        if not settled and self.busy and self.limit_ms == LIMIT_MS:
            raise Problem("The firmware has been busy for five seconds. Look for an endless loop.")
        return settled

    def store_files(self) -> None:
        if self.writes != self.writes_stored:
            files = disk.unpack(self.pico.image()).items() - self.files.items()
            self.storage.keep({name: it for name, it in files if disk.FILLER not in name})
            self.saves, self.writes_stored = self.storage.files, self.writes

    def read(self, name: str) -> bytes:
        return disk.unpack(self.pico.image())[name]

    def switch_off(self) -> None:
        """It runs only when asked to."""


def files_for(firmware: Firmware, usb: bool, heap_kb: int | None = None) -> dict[str, bytes]:
    """Without USB, what it prints can be heard only with the help of a boot.py."""
    files = firmware.files()
    if added := (SHRINK_HEAP % heap_kb if heap_kb else b"") + (b"" if usb else PRINT_TO_UART):
        files["boot.py"] = (files.get("boot.py", b"") + added).ljust(INLINE_BYTES + 1)
    return files
