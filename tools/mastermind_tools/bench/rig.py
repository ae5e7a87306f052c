"""A handheld on the emulated Pico, the means to time it and weigh its heap, and the results."""

from collections.abc import Callable
from functools import cache
from statistics import median
from typing import NamedTuple

from mastermind.save import State, encode
from mastermind_sim import disk
from mastermind_sim.device import Device
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.board import EmulatedBoard
from mastermind_sim.emulator.script import PRINT_TO_UART
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import INLINE_BYTES, Firmware
from mastermind_sim.game.saves import SAVE
from mastermind_sim.panel import Panel
from mastermind_sim.runtime import find_runtime
from mastermind_sim.serial_bridge import SerialBridge
from mastermind_tools.install.flashing import Installer

# A pulse on one spare pin makes the board collect its garbage and report what is left. A pulse on
# another makes it count the files that it has loaded.
HEAP_PIN, MODULES_PIN = 22, 21
PAUSE_MS = 5  # longer than any within one picture
PROBE = (
    PRINT_TO_UART
    + b"""
import gc, sys
def handler(pin):
    gc.collect()
    print(gc.mem_alloc())
machine.Pin(%d, machine.Pin.IN).irq(handler, machine.Pin.IRQ_RISING)
machine.Pin(%d, machine.Pin.IN).irq(lambda pin: print(len(sys.modules)), machine.Pin.IRQ_RISING)
"""
    % (HEAP_PIN, MODULES_PIN)
)


class Subject(NamedTuple):
    """What is measured: the firmware, on a disk that `mastermind flash` wrote."""

    firmware: str | None  # a maker's folder, or None for the built-in game
    disk: bytes


class Figure(NamedTuple):
    """One row of the benchmark."""

    what: str
    unit: str
    samples: list[float]
    budget: float | None = None  # for the worst sample
    usual: float | None = None  # the budget for the median

    @property
    def holds(self) -> bool:
        usually = self.usual is None or median(self.samples) <= self.usual
        return usually and (self.budget is None or max(self.samples) <= self.budget)

    def text(self, value: float) -> str:
        return f"{value:,.{0 if value >= 100 else 2 if value < 20 else 1}f} {self.unit}"

    def row(self) -> list[str]:
        budgets = ", ".join(f"{it:g}" for it in (self.usual, self.budget) if it is not None)
        return [self.what, self.text(median(self.samples)), self.text(max(self.samples)), budgets]


def flashed(firmware: str | None) -> Subject:
    """MicroPython adds time stamps and checksums, so this disk is slower than an image's."""
    pico = Pico(find_runtime(), disk.pack({}), Panel(), usb=True)
    with SerialBridge(pico) as bridge:
        installer = Installer(Firmware(firmware), source=False)
        installer.flash(bridge.url, say=lambda _: None, progress=lambda _: None)
    return Subject(firmware, bytes(pico.image()))


def ask(pico: Pico, pin: int) -> int:
    pico.serial.clear()
    pico.set_pin(pin, False)
    pico.set_pin(pin, True)
    pico.run_until(lambda: pico.serial.endswith(b"\n"), 2000, step_ms=0.2)
    if not pico.serial.strip().isdigit():
        raise Problem(f"The firmware printed this while it was measured: {pico.serial.decode()}")
    return int(pico.serial)


@cache
def bare_bytes() -> int:
    """The heap of MicroPython with the probe and nothing else."""
    idle = b"import time\nwhile True: time.sleep(1)"
    pico = Pico(find_runtime(), disk.pack({"main.py": PROBE + idle}))
    pico.run(100)
    return ask(pico, HEAP_PIN)


def heap_of(pico: Pico) -> float:
    """Kilobytes that are live, above the bare interpreter."""
    return (ask(pico, HEAP_PIN) - bare_bytes()) / 1024


class Rig(Device):
    """On battery. `probe` makes `heap` work, and adds to the time that power-on takes."""

    def __init__(
        self, subject: Subject, state: State | None = None, probe: bool = True, seed: int = 1
    ) -> None:
        self.image = bytearray(subject.disk)
        files = disk.mount(self.image)
        if probe:
            # Not as boot.py, since another file in the root would slow every import.
            launcher = Firmware(subject.firmware).paths()["main.py"].read_bytes()
            disk.write_all(files, {"main.py": (PROBE + launcher).ljust(INLINE_BYTES + 1)})
            disk.compact(files, "main.py")
        if state:
            disk.write_all(files, {SAVE: encode(state)})
        super().__init__(pico=True, firmware=subject.firmware, seed=seed)

    def make_board(self) -> EmulatedBoard:
        board = EmulatedBoard(self.firmware, self.storage, self.circuit, self.noise, self.image)
        self.chip = board.pico
        self.chip.run_until(lambda: self.panel.lit, 2000, step_ms=0.1)
        self.boot_ms = self.chip.now
        return board

    def time(self, key: str, every_ms: float = 200, whole: bool = False) -> float:
        """Taps a key. Returns the milliseconds from its contact to the last pixel of its picture.

        With `whole`, that is the last of all the pictures that follow as slow work is done.
        """
        chip, start = self.chip, self.chip.now
        self.down(key)
        chip.run(2)
        chip.run_until(lambda: chip.drawn_at > start or self.circuit.asleep, 2000)
        chip.run_until(lambda: chip.now > chip.drawn_at + PAUSE_MS, 2000)
        first = chip.drawn_at
        self.board.settle()
        took = max(0.0, (chip.drawn_at if whole else first) - start)
        self.chip.run(max(1, start + every_ms / 2 - self.chip.now))
        self.up(key)
        self.chip.run(max(30, start + every_ms - self.chip.now))
        if "Error in" in self.screen:
            raise Problem(f"The firmware stopped while it was measured: {self.screen.words}")
        return took

    def heap(self) -> float:
        return heap_of(self.chip)

    def modules(self) -> int:
        return ask(self.chip, MODULES_PIN)

    def peak_heap(self, key: str, every_ms: int, watch: "Callable[[Rig], object]") -> float:
        """Holds a key down, and weighs the heap this often until what `watch` gives changes."""
        self.down(key)
        peak, before = 0.0, watch(self)
        while watch(self) == before:
            self.chip.run(every_ms)
            peak = max(peak, self.heap())
        return peak
