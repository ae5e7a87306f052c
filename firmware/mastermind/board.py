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
del path, name

import os
import time

import machine
from machine import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.app import App
    from mastermind.drivers.keypad import Keypad

saves = "/saves"
ticks = time.ticks_ms
rename = os.rename
led = Pin("LED", Pin.OUT)

# On a Pico W or 2 W, the radio has the LED, the USB sense pin and a share of GP29.
radio = hasattr(Pin.board, "WL_GPIO2")
usb = Pin("WL_GPIO2" if radio else 24, Pin.IN)
if not radio:
    # Any handler at all lets plugging in end a sleep.
    usb.irq(id, hard=True)  # pyright: ignore[reportArgumentType]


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


def millivolts() -> int:  # pyright: ignore[reportRedeclaration]
    """VSYS. The ADC sees a third of it, against 3.3 V."""
    return machine.ADC(Pin(29)).read_u16() * 9900 >> 16


if radio:

    def millivolts(read: "Callable[[], int]" = millivolts) -> int:
        Pin(25, Pin.OUT, value=1)  # joins VSYS to GP29, and makes the radio ignore that pin
        reading = read()
        Pin(29, Pin.ALT, Pin.PULL_DOWN, alt=7)
        return reading


def sleep(timeout: int, keypad: "Keypad") -> None:
    """Waits for this many milliseconds, or until a key moves."""
    # Stay reachable over USB. Before 1.24, lightsleep would break USB until a reset.
    if usb() or timeout < 2 or sys.implementation.version < (1, 24):
        for _ in range(min(timeout, 50)):
            if not keypad.busy:
                machine.idle()  # for a millisecond at most
    else:
        # With interrupts held back, a key cannot slip in between the test and the sleep.
        state = machine.disable_irq()
        if not keypad.busy:
            machine.lightsleep(min(timeout, 2000) if radio else timeout)  # a W must look for USB
        machine.enable_irq(state)


def start() -> "App":  # noqa: F811
    """Starts the game, and then lets go of all that has had its one use. The heap is small."""
    global start, key
    from mastermind import startup

    app = startup.start(sys.modules[__name__], __import__("config"))  # type: ignore
    del start, key
    for part in (app, app.ui, app.ui.state, app.ui.keypad, app.ui.oled):
        del type(part).__init__
    return app


def run() -> None:
    try:
        app = start()
        steps, seen = 0, None
        while True:
            wait = app.step()
            steps += 1
            # Tidying now, while nobody is waiting, keeps it from delaying a key.
            if seen != (app.ui.screen, len(sys.modules)):
                from . import memory

                memory.tidy(app.ui.screen)
                del memory
                seen = app.ui.screen, len(sys.modules)
            elif steps % 32 == 0:
                gc.collect()
            if wait:
                sleep(wait, app.ui.keypad)
    except Exception as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
        sys.modules.clear()  # the report starts from fresh copies
        from . import crash

        crash.show(error)
