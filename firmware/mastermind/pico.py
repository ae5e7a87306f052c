"""The chip: its pins, its sleep, its battery and the main loop. Only this imports `machine`."""

import gc
import os
import sys
import time

import machine

Pin = machine.Pin

# Work makes up to 400 bytes of garbage a millisecond. It is collected when it may fill a third of
# the free memory, so that the rest stays in one piece for the solver's large arrays.
BYTES_PER_MS = 1200
LOW_MEMORY = 48_000  # bytes. With less than this free, the next feature might not fit.
LEAST_MILLIVOLTS, MOST_MILLIVOLTS = 1800, 5500  # outside these, a Pico does not run
# Two of the chip's registers. The first has a bit for each PWM slice that is running.
PWM_ENABLED = 0x400A80F0 if "RP2350" in sys.implementation._machine else 0x400500A0
USB_CONTROL, USB_PULL_UP = 0x5011004C, 1 << 16


class Pico:
    """The `Hardware` of __builtins__.pyi, on a Pico or on any other RP2040 or RP2350 board."""

    saves = "/saves"

    def __init__(self) -> None:
        self.work_pending = False
        self.ticks = time.ticks_ms
        self.ticks_us = time.ticks_us
        self.rename = os.rename
        self.timer = machine.Timer
        self.led = Pin("LED", Pin.OUT) if hasattr(Pin.board, "LED") else lambda _lit: None
        self.sounding = False
        self.stays_awake = False

        # Only a Pico is known to sense USB and its battery, and on which pins.
        # On a Pico W or 2 W, the radio has the USB sense pin and a share of GP29.
        is_pico = sys.implementation._machine.startswith("Raspberry Pi Pico")
        self.radio = is_pico and hasattr(Pin.board, "WL_GPIO2")
        self.usb_sense = None
        self.probed = self.radio
        if self.radio:
            self.usb_sense = Pin("WL_GPIO2", Pin.IN)
        elif is_pico:
            self.usb_sense = Pin(24, Pin.IN)
            self.usb_sense.irq(lambda _: None, hard=True)  # a handler lets plugging in end a sleep

    def config(self) -> object:
        import config

        return config

    def random(self) -> int:
        return int.from_bytes(os.urandom(8), "little")

    def key(self, gpio: int, to_3v3: bool) -> Pin:
        return Pin(gpio, Pin.IN, Pin.PULL_DOWN if to_3v3 else Pin.PULL_UP)

    def keypad_row(self, gpio: int) -> Pin:
        return Pin(gpio, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0)

    def output(self, gpio: int, level: int) -> Pin:
        return Pin(gpio, Pin.OUT, value=level)

    def pulse_low(self, gpio: int) -> None:
        for level in (0, 1):
            self.output(gpio, level)
            time.sleep_us(500)

    def i2c(self, sda: int, scl: int) -> machine.I2C:
        # Nine clock pulses free a display that was cut off in the middle of a byte.
        for value in range(18):
            Pin(scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=value % 2)
        return machine.I2C(sda // 2 % 2, sda=Pin(sda), scl=Pin(scl), freq=400_000, timeout=10_000)

    def spi(self, sck: int, mosi: int, spare: int) -> machine.SoftSPI:
        # The chip's own SPI works only on certain pins, and would take another one for its input.
        return machine.SoftSPI(baudrate=4_000_000, sck=Pin(sck), mosi=Pin(mosi), miso=Pin(spare))

    def tone(self, gpio: int, hertz: int) -> None:
        if hertz:
            machine.PWM(Pin(gpio), freq=hertz, duty_u16=32768)
        else:
            machine.PWM(Pin(gpio)).deinit()
            self.output(gpio, 0)

    def on_battery(self) -> bool:
        """False on a board that cannot tell."""
        if not self.probed and self.usb_sense and not self.usb_sense():
            # A Pico's own resistors overrule a pull-up, and a copy may lack them. It must not stay
            # on: on a Pico 2 it can hold the pin high once USB is unplugged (erratum E9).
            self.probed = True
            Pin(24, Pin.IN, Pin.PULL_UP)
            time.sleep_us(100)
            self.usb_sense = None if self.usb_sense() else Pin(24, Pin.IN)
        return self.usb_sense is not None and not self.usb_sense()

    def millivolts(self) -> int | None:
        if not self.on_battery():
            return None
        if self.radio:
            Pin(25, Pin.OUT, value=1)  # joins VSYS to GP29, and makes the radio ignore that pin
        adc = machine.ADC(Pin(29))
        for _ in range(4):  # the first readings come out low
            adc.read_u16()
        millivolts = adc.read_u16() * 9900 // 65536  # it sees a third of VSYS, against 3.3 V
        if self.radio:
            Pin(29, Pin.ALT, Pin.PULL_DOWN, alt=7)
        return millivolts if LEAST_MILLIVOLTS <= millivolts <= MOST_MILLIVOLTS else None

    def sleep(self, ms: int) -> None:
        """Waits for this long at most, or until a key moves."""
        # lightsleep stops USB and all PWM, and before 1.26 it holds up timers.
        # Before 1.24 it broke USB until a reset.
        needed = self.sounding or self.stays_awake or machine.mem32[PWM_ENABLED]
        is_old = sys.implementation.version < (1, 24)
        if ms < 2 or needed or is_old or not self.on_battery():
            end = time.ticks_add(time.ticks_ms(), min(ms, 100))
            while not self.work_pending and time.ticks_diff(end, time.ticks_ms()) > 0:
                if is_old:  # whose `idle` has no time limit
                    time.sleep_ms(1)
                else:
                    machine.idle()  # for a millisecond, or until an interrupt
        else:
            # With interrupts held back, a key cannot slip in between the test and the sleep.
            interrupts = machine.disable_irq()
            if not self.work_pending and not self.sounding:
                machine.lightsleep(min(ms, 2000) if self.radio else ms)  # a W must look for USB
            machine.enable_irq(interrupts)
            if self.radio and not self.on_battery():
                # The computer may have given up meanwhile. To it, this is a fresh plugging in.
                machine.mem32[USB_CONTROL] &= ~USB_PULL_UP
                time.sleep_ms(50)
                machine.mem32[USB_CONTROL] |= USB_PULL_UP


def run() -> None:
    pico = Pico()
    try:
        play(pico)
    except (Exception, SystemExit) as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
        if isinstance(error, MemoryError):
            forget(("mastermind.", "addons"))  # so that there is room for the error screen
            gc.collect()
        from mastermind.crash import ErrorScreen

        for wait in ErrorScreen(pico, error).run():  # type: ignore
            pico.sleep(wait)
    machine.reset()


def play(pico: Pico) -> None:
    from mastermind.app import App  # in here, so that a slip in any file is shown

    app = App(pico)  # type: ignore
    # Only power-on needs these.
    forget(("mastermind.drivers.parts", "mastermind.drivers.wiring", "mastermind.save.reader"))
    worked = patience = loaded = 0
    while True:
        woke_at = time.ticks_ms()
        wait = app.step()
        worked += time.ticks_diff(time.ticks_ms(), woke_at)
        if worked >= patience and wait and not pico.work_pending:  # so that no key waits for it
            worked = 0
            gc.collect()
            if len(sys.modules) != loaded:  # adding up the free memory is slow, so this is seldom
                patience = make_room() // BYTES_PER_MS
                loaded = len(sys.modules)
            app.keys.listen()
        pico.sleep(wait)


def make_room() -> int:
    """If memory is low, unloads what a solo game does not need. Returns the bytes then free."""
    if sys.implementation.name != "micropython":
        return 200_000  # only a real heap has a size
    if gc.mem_free() < LOW_MEMORY:
        from mastermind.modes import BUILT_IN

        forget(("mastermind.menu", "mastermind.engine.solver", "mastermind.modes._phone"))
        forget(tuple(["mastermind.modes." + name for name in BUILT_IN]))
        gc.collect()
    free = gc.mem_free()
    gc.threshold(free * 2 // 3)  # for long work, which leaves no idle moment to collect in
    return free


def forget(beginnings: tuple[str, ...]) -> None:
    """Unloads the modules whose names begin so. The next import loads them again.

    Whatever is still in use stays in memory for as long as it is needed.
    """
    for name in list(sys.modules):
        if any(name.startswith(beginning) for beginning in beginnings):
            del sys.modules[name]
            folder, _, file = name.rpartition(".")
            if hasattr(sys.modules.get(folder), file):
                delattr(sys.modules[folder], file)
