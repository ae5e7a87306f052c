"""The baseline display driver: draw in a frame buffer, then send all of it. MicroPython only."""

import framebuf  # pyright: ignore[reportMissingImports]
from machine import I2C, Pin  # pyright: ignore[reportMissingImports]


class FullFrame(framebuf.FrameBuffer):
    def __init__(self) -> None:
        self.bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)
        self.pixels = bytearray(1024)
        super().__init__(self.pixels, 128, 64, framebuf.MONO_VLSB)
        self.bus.writeto(0x3C, b"\0\x20\0\xa1\xc8\x8d\x14\xaf")

    def show(self) -> None:
        self.bus.writeto(0x3C, b"\0\x21\0\x7f\x22\0\7")
        self.bus.writevto(0x3C, (b"\x40", self.pixels))


def play() -> None:
    """Polls one key, and draws a digit at each press."""
    display, key, presses = FullFrame(), Pin(10, Pin.IN, Pin.PULL_UP), 0
    while True:
        if not key.value():
            presses += 1
            display.fill(0)
            display.text(str(presses), 0, 0)
            display.show()
            while not key.value():
                pass
