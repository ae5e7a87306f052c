"""The boards that the simulator can pretend to be. They differ only in their spare pins."""

from typing import NamedTuple

RADIO_PINS = {"WL_GPIO0": 32, "WL_GPIO1": 33, "WL_GPIO2": 34}  # numbered after the chip's own


class Model(NamedTuple):
    name: str  # as MicroPython gives it
    led: int | None = None
    usb_sense: int | None = None
    battery_sense: bool = False
    radio: bool = False


MODELS = {
    "pico": Model("Raspberry Pi Pico", led=25, usb_sense=24, battery_sense=True),
    "pico-w": Model("Raspberry Pi Pico W", led=32, usb_sense=34, battery_sense=True, radio=True),
    # Such as the YD-RP2040, running the Pico's MicroPython.
    "clone": Model("Raspberry Pi Pico", led=25),
    # Such as the RP2040-Zero, running its own.
    "bare": Model("Another dev board"),  # as long as the Pico's name, which it overwrites
}
