"""A Raspberry Pi Pico running real MicroPython, emulated by rp2040py on a virtual clock."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.memory_map import FLASH_START_ADDRESS
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import TX_FIFO_SIZE, USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from mastermind_sim import disk
from mastermind_sim.circuit import Circuit
from mastermind_sim.circuit.models import MODELS
from mastermind_sim.emulator.flash import Flash
from mastermind_sim.emulator.pins import EmulatedPins
from mastermind_sim.errors import Problem
from mastermind_sim.panel import Panel

CYCLES_PER_MS = 125_000
TIMER_KEY = 0x40054
DISK_START = disk.PICO_START - FLASH_START_ADDRESS
DISK = slice(DISK_START, DISK_START + disk.PICO_BLOCKS * disk.BLOCK_SIZE)


class RingOscillator(BasePeripheral):
    """The chip's source of random bits, which rp2040py leaves constant."""

    KEY, CONTROL, RANDOM_BIT = 0x40060, 0x00, 0x1C
    DISABLE = 0xD1E

    def __init__(self, mcu: Any, noise: random.Random, circuit: Circuit) -> None:
        super().__init__(mcu, "ROSC")
        self.circuit = circuit
        self.noise = noise

    def read_uint32(self, offset: int) -> int:
        return self.noise.getrandbits(1) if offset == self.RANDOM_BIT else 0xFFFFFFFF

    def write_uint32(self, offset: int, value: int) -> None:
        """Only `lightsleep` stops and starts the oscillator."""
        if offset == self.CONTROL:
            self.circuit.set_asleep(value >> 12 == self.DISABLE)


class Pico:
    """One power-on of the board. Time passes only inside `run` and `run_until`.

    `image` is its filesystem (see `disk.pack`). With `usb` it has USB power and a serial port:
    what it prints gathers in `serial`, as does whatever it sends to UART 0. A `circuit` takes
    the place of `panel` and `usb`; without one, the panel is on its usual pins.
    """

    def __init__(
        self,
        runtime: Path,
        image: bytearray,
        panel: Panel | None = None,
        usb: bool = False,
        noise: random.Random | None = None,
        circuit: Circuit | None = None,
    ) -> None:
        self.circuit = circuit or Circuit(panel=panel, usb=usb)
        self.simulator = Simulator()
        self.mcu: Any = self.simulator.rp2040
        self.clock: Any = self.simulator.clock
        self.serial = bytearray()
        self.on_reset: Callable[[], None] = lambda: None
        self.panel = self.circuit.panel
        self.reminder = self.clock.create_alarm(self._wake_if_interrupted)
        self.mcu.set_interrupt = self._set_interrupt
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self.mcu.load_bootrom(BOOTROM_B1)
        try:
            load_uf2(runtime, self.mcu)
        except ValueError as error:
            raise Problem(f"{runtime} is damaged. Download it again.") from error
        self._rename_board()
        self.mcu.flash[DISK] = image
        self.mcu.peripherals[RingOscillator.KEY] = RingOscillator(
            self.mcu, noise or random.Random(), self.circuit
        )
        self.mcu.watchdog.on_watchdog_trigger = self._reset
        self.mcu.uart[0].on_byte = self.serial.append
        self.pins = EmulatedPins(self.mcu, self.circuit)
        self.flash = Flash(self.mcu, self._wake_if_interrupted)
        self.usb = USBCDC(self.mcu.usb_ctrl) if self.circuit.usb else None
        if self.usb:
            self.usb.on_serial_data = self.serial.extend
            # A real host polls once a millisecond. The emulator's 10 us would swamp the processor.
            self.mcu.usb_ctrl.read_delay_microseconds = 1000
        self.mcu.core.pc = FLASH_START_ADDRESS

    @property
    def now(self) -> float:
        """Milliseconds since power-on."""
        return self.clock.nanos / 1e6

    @property
    def awake_ms(self) -> float:
        """How much of that time the processor has spent running, or waiting for an erase."""
        halted_ns = self.pins.skipped_ns + self.flash.erasing_ns
        return self.mcu.core.cycles / CYCLES_PER_MS + halted_ns / 1e6

    @property
    def drawn_at(self) -> float:
        """When the latest pixel reached the panel."""
        return self.panel.drawn_at if self.panel else 0.0

    @property
    def napping(self) -> bool:
        """Whether it is in a `time.sleep` that has more than a millisecond or so to go."""
        timer = self.mcu.peripherals[TIMER_KEY]
        now = int(timer._micros())
        waits = [(alarm.target_micros - now) % 2**32 for alarm in timer.alarms if alarm.armed]
        return not self.circuit.asleep and 1500 < min(waits, default=0) < 60_000_000

    @property
    def usb_room(self) -> int:
        """How many bytes `send` can take without time passing."""
        return TX_FIFO_SIZE - self.usb.tx_fifo.item_count if self.usb else 0

    def image(self) -> bytearray:
        """The filesystem as it is now."""
        return bytearray(self.mcu.flash[DISK])

    def set_pin(self, gpio: int, high: bool) -> None:
        self.circuit.force(gpio, high)

    def send(self, data: bytes) -> None:
        """Types into the USB serial port."""
        assert self.usb, "this Pico was made without usb=True"
        for byte in data:
            self.run_until(lambda: self.usb_room, 5000)
            self.usb.send_serial_byte(byte)

    def run(self, ms: float) -> None:
        alarm = self.clock.create_alarm(self.simulator.stop)
        alarm.schedule(ms * 1e6)
        self.simulator.stopped = False
        while not self.simulator.stopped:
            execute_batch(self.simulator, 1)
        alarm.cancel()
        self.pins.follow_all()

    def run_until(self, done: Callable[[], object], limit_ms: float, step_ms: float = 1) -> bool:
        """Runs until `done()`, and says whether that came within the limit."""
        end = self.now + limit_ms
        while not done():
            if self.now >= end:
                return False
            self.run(step_ms)
        return True

    def _set_interrupt(self, irq: int, raised: bool) -> None:
        """While interrupts are masked, the chip wakes for one but does not enter its handler.
        rp2040py would enter it."""
        core = self.mcu.core
        if raised and core.pm:
            core.pending_interrupts |= 1 << irq
            self._wake_if_interrupted()
        else:
            core.set_interrupt(irq, raised)

    def _wake_if_interrupted(self) -> None:
        """Nor does the chip fall asleep while one is pending, so this looks until the mask ends."""
        core = self.mcu.core
        if core.pending_interrupts & core.enabled_interrupts and not self.flash.ready_at:
            core.waiting = False
            core.interrupts_updated = True
        if core.pm and not core.waiting:
            self.reminder.schedule(5000)

    def _reset(self) -> None:
        self.mcu.enter_reset(from_watchdog=True)
        self.mcu.leave_reset()
        self.pins.follow_all()
        self.on_reset()

    def _rename_board(self) -> None:
        """Makes the Pico's MicroPython another board's, by changing two names in it."""
        model = self.circuit.model
        if model.radio:
            raise Problem("A Pico W cannot be emulated. Try it without --pico.")
        if model.led is None:
            program = bytes(self.mcu.flash[:DISK_START]).replace(b"LED\0", b"LEE\0")
            program = program.replace(MODELS["pico"].name.encode(), model.name.encode())
            self.mcu.flash[:DISK_START] = program
