"""The Pico itself. This is the only file that imports `machine`; the simulator replaces it.

The module as a whole is the `Hardware` of interfaces.py.
"""

import gc
import sys

# MicroPython searches the disk for 4 ms at every import of these built-in modules, unless there
# is nowhere to search or it has them already.
path, sys.path = sys.path, []
for name in ("binascii", "collections", "json", "machine", "os", "time"):
    sys.modules[name] = __import__(name)
sys.path = path

import os
import time

import machine
from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.drivers.keypad import Keypad

saves = "/saves"
ticks = time.ticks_ms
rename = os.rename
led = Pin("LED", Pin.OUT)

# On a Pico W or 2 W, the radio has the LED, the USB sense pin and a share of GP29.
radio = hasattr(Pin.board, "WL_GPIO2")
usb = Pin("WL_GPIO2" if radio else 24, Pin.IN)
if not radio:
    usb.irq(id, hard=True)  # any handler at all lets plugging in end a sleep


def random() -> int:
    return int.from_bytes(os.urandom(8), "little")


def key(gpio: int) -> Pin:
    return Pin(gpio, Pin.IN, Pin.PULL_UP)


def bus(sda: int, scl: int, reset: int | None) -> machine.I2C:
    # Nine clock pulses free a display that was cut off in the middle of a byte.
    for value in range(18):
        Pin(scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=value % 2)
    if reset is not None:
        for value in range(2):
            Pin(reset, Pin.OUT, value=value)
            time.sleep_ms(1)
    return machine.I2C(sda // 2 % 2, sda=Pin(sda), scl=Pin(scl), freq=400_000, timeout=10_000)


def millivolts() -> int:
    if radio:
        Pin(25, Pin.OUT, value=1)  # joins VSYS to GP29, and makes the radio ignore that pin
    reading = machine.ADC(Pin(29)).read_u16()
    if radio:
        Pin(29, Pin.ALT, Pin.PULL_DOWN, alt=7)
    return reading * 9900 >> 16  # the ADC sees a third of VSYS, against 3.3 V


def sleep(ms: int, keypad: "Keypad") -> None:
    """Waits until the time is up or a key moves."""
    if usb() or ms < 2 or sys.implementation.version < (1, 24):
        # Stay reachable over USB. Before 1.24, lightsleep would break USB until a reset.
        start = ticks()
        while not keypad.busy and time.ticks_diff(ticks(), start) < min(ms, 1000):
            machine.idle()
    else:
        # With interrupts held back, a key cannot slip in between the test and the sleep.
        state = machine.disable_irq()
        if not keypad.busy:
            machine.lightsleep(min(ms, 2000) if radio else ms)  # a W has to look for USB
        machine.enable_irq(state)


def unload(keep: dict) -> None:
    """Forgets every other module. Its memory is freed once no screen is using it."""
    for name in sys.modules:
        package, _, child = name.rpartition(".")
        if package in keep and name not in keep:
            delattr(keep[package], child)
    sys.modules.clear()
    sys.modules.update(keep)
    gc.collect()


def run() -> None:
    board = sys.modules[__name__]
    try:
        from .startup import start

        app = start(board, __import__("config"))
        del start
        # The heap is small, so what has had its one use goes. Only the modules that features
        # import stay loaded, and a feature is loaded afresh for each use.
        ui = app.ui
        for part in (app, ui, ui.state, ui.keypad, ui.oled):
            del type(part).__init__
        keep = {}
        for name in sys.modules:
            if name.split(".")[-1] in ["mastermind", "engine", "rules", "game", "ui", "play"]:
                keep[name] = sys.modules[name]
        steps = 0
        while True:
            wait = app.step()
            steps += 1
            # Tidying now, while nobody is waiting, keeps it from delaying a key.
            if len(sys.modules) > len(keep) and not getattr(ui.screen, "deep", False):
                unload(keep)
            elif steps % 64 == 0:
                gc.collect()
            if wait:
                sleep(wait, ui.keypad)
    except Exception as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
        sys.modules.clear()
        __import__("mastermind.crash").crash.report(error, board)
        machine.reset()
