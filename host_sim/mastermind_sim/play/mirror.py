"""Copies the simulated panel to a real SSD1306 on this computer's I2C bus."""

from contextlib import suppress
from importlib import import_module
from typing import Any

from mastermind_sim.errors import Problem
from mastermind_sim.panel import HEIGHT, WIDTH
from mastermind_sim.play.view import View

ADDRESSES = (0x3C, 0x3D)
BUS_ERRORS = (OSError, RuntimeError)  # USB adapters raise the second


class Mirror:
    def __init__(self) -> None:
        self.display = find_display()
        self.shown: View | None = None  # None until it is set up, and after a loose wire

    def show(self, view: View) -> bool:
        """Sends what has changed, if anything has. Says whether the display took it."""
        before, self.shown = self.shown, None
        with suppress(*BUS_ERRORS):
            if not before:
                self.display.init_display()
            if not before or view.contrast != before.contrast:
                self.display.contrast(view.contrast)
            if not before or view.pages != before.pages:
                self.display.buf[:] = b"".join(view.pages)
                self.display.show()
            self.shown = view
        return bool(self.shown)

    def close(self) -> None:
        """A picture left standing would burn in."""
        with suppress(*BUS_ERRORS):
            self.display.poweroff()


def find_display() -> Any:
    try:
        driver = import_module("adafruit_ssd1306")
    except ImportError:
        raise Problem(
            "--oled needs Adafruit's display driver. "
            "Install it with: pip install adafruit-circuitpython-ssd1306"
        ) from None
    bus = open_bus()
    for address in ADDRESSES:
        with suppress(ValueError, *BUS_ERRORS):
            return driver.SSD1306_I2C(WIDTH, HEIGHT, bus, addr=address)
    raise Problem(
        "No display answers at 0x3C or 0x3D. "
        "Check VCC and GND (vendors differ in their order), then SDA and SCL."
    )


def open_bus() -> Any:
    try:
        open_i2c = import_module("board").I2C
    except Exception:  # each kind of board and adapter fails in its own way
        raise Problem(
            "--oled found no board with I2C pins. Use a Raspberry Pi, or plug in a USB-to-I2C "
            "adapter and name it to Adafruit Blinka, such as with BLINKA_MCP2221=1."
        ) from None
    try:
        return open_i2c()
    except (ValueError, *BUS_ERRORS):
        raise Problem(
            "The I2C bus cannot be opened. On a Raspberry Pi, turn I2C on with "
            "'sudo raspi-config', and be in the i2c group."
        ) from None
