"""A 128x64 OLED as 16 by 8 characters. Only the cells that have changed are sent."""

import sys

TYPE_CHECKING = False
# pyright: reportPossiblyUnboundVariable=false
if sys.implementation.name != "micropython":
    from mastermind.desktop import const, micropython, ptr8, ptr32
    from mastermind.interfaces import Bus, Hardware

_FIRST_GLYPH = const(15)  # font.bin starts at this character, with a byte for each of 8 columns


@micropython.viper
def next_run(cells: object, shown: object, font: object, packet: object, offset: int) -> int:
    """Finds the first run of changed cells in a line, marks it as shown, and puts its place and
    its pixels in the packet. Returns the packet's length, or 0 if no cell has changed."""
    new = ptr8(cells)
    old = ptr8(shown)
    glyphs = ptr32(font)
    pixels = ptr32(packet)
    at = 0
    while new[at] == old[at]:
        at += 1
        if at == 128:
            return 0
    x = ((at & 15) << 3) + offset
    commands = ptr8(packet)
    commands[2] = 0xB0 | at >> 4
    commands[4] = x & 15
    commands[6] = 0x10 | x >> 4
    size = 2  # in words of 4 bytes. A glyph takes two, and so do the commands.
    while True:
        code = old[at] = new[at]
        code = (code - _FIRST_GLYPH) << 1
        pixels[size] = glyphs[code]
        pixels[size + 1] = glyphs[code + 1]
        size += 2
        at += 1
        if not at & 15 or new[at] == old[at]:
            return size << 2


class Oled:
    """A display that does not answer is no error: `bus` is None until `connect` finds it."""

    if TYPE_CHECKING:
        font: bytes
        shown: bytearray  # what the panel has

    def __init__(self, hardware: "Hardware", pins: tuple[int, int, int | None]) -> None:
        self.hardware = hardware
        self.pins = pins  # SDA, SCL and reset
        self.bus: Bus | None = None
        self.address = self.offset = self.contrast = self.status = self.misses = 0

    def show(self, cells: bytearray, contrast: int) -> None:
        """Sends each run of changed cells as one transfer. A contrast of 0 is off."""
        # A spare byte, three commands (the page, and the column's two halves), and the pixels.
        packet = bytearray(8 + 128)
        packet[1] = packet[3] = packet[5] = 0x80
        packet[7] = 0x40
        while size := next_run(cells, self.shown, self.font, packet, self.offset):
            self.send(packet[1:size])
        if contrast != self.contrast:
            self.contrast = contrast
            self.send(bytes((0, 0x81, contrast, 0xAF if contrast else 0xAE)))
            self.status = self.poll()

    def poll(self) -> int:
        """The status bit that says the panel is off. A module that cannot be read gives 0."""
        self.send(bytes(2))  # a harmless command, to see that it is still there
        try:
            return self.bus.readfrom(self.address, 1)[0] & 0x40 if self.bus else 0
        except OSError:
            return 0

    def send(self, data: bytes | bytearray) -> None:
        try:
            # A refused byte is reported by a short count, not by an exception.
            if self.bus and self.bus.writeto(self.address, data) == len(data):
                return
        except OSError:
            pass
        self.bus = None
