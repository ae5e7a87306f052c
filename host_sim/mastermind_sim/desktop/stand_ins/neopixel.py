"""A strip of WS2812 lamps, with the interface of MicroPython's own `neopixel`.

Debian's MicroPython lacks that module, so .ci/runtime builds this one in.
"""

# pyright: reportMissingImports=false
from machine import Pin, bitstream

# Nanoseconds high and low for a 0 bit, then for a 1 bit: at 400 kHz, and at 800 kHz.
TIMINGS = {0: (800, 1700, 1600, 900), 1: (400, 850, 800, 450)}


class NeoPixel:
    ORDER = (1, 0, 2, 3)  # green goes down the wire first

    def __init__(self, pin: Pin, n: int, bpp: int = 3, timing: "int | tuple" = 1) -> None:
        self.pin, self.n, self.bpp = pin, n, bpp
        self.buf = bytearray(n * bpp)
        self.timing = TIMINGS[timing] if isinstance(timing, int) else timing
        pin.init(Pin.OUT)

    def __len__(self) -> int:
        return self.n

    def __getitem__(self, index: int) -> tuple:
        return tuple(self.buf[index * self.bpp + at] for at in self.ORDER[: self.bpp])

    def __setitem__(self, index: int, colour: tuple) -> None:
        for part in range(self.bpp):
            self.buf[index * self.bpp + self.ORDER[part]] = colour[part] & 0xFF

    def fill(self, colour: tuple) -> None:
        for index in range(self.n):
            self[index] = colour

    def write(self) -> None:
        bitstream(self.pin, 0, self.timing, self.buf)
