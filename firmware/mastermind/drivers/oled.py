"""A 128x64 OLED as 16 by 8 characters. Only the cells that have changed are sent."""

import sys

TYPE_CHECKING = False
if sys.implementation.name != "micropython":
    from mastermind.desktop import const, micropython, ptr8
    from mastermind.interfaces import Bus, Hardware

_FIRST_GLYPH = const(15)  # font.bin starts at this character, with a byte for each of 8 columns


@micropython.viper
def find_change(cells: object, shown: object, at: int) -> int:
    """The first cell from `at` onwards that is not yet on the panel, or 128."""
    new = ptr8(cells)
    old = ptr8(shown)
    while at < 128 and new[at] == old[at]:
        at += 1
    return at


class Oled:
    """A display that does not answer is no error: `bus` is None until `connect` finds it."""

    bus: "Bus | None" = None
    if TYPE_CHECKING:
        font: bytes
        shown: bytearray  # what the panel has
    address = offset = contrast = status = misses = 0

    def __init__(self, hardware: "Hardware", pins: tuple[int, int, int | None]) -> None:
        self.hardware = hardware
        self.pins = pins  # SDA, SCL and reset

    def show(self, cells: bytearray, contrast: int) -> None:
        """Sends each run of changed cells as one transfer. A contrast of 0 is off."""
        shown = self.shown
        at = find_change(cells, shown, 0)
        while at < 128:
            x = (at & 15) * 8 + self.offset
            # Three commands (the page, and the column's two halves), and then the pixels.
            packet = bytes((0x80, 0xB0 | at >> 4, 0x80, x & 15, 0x80, 0x10 | x >> 4, 0x40))
            while len(packet) == 7 or (at & 15 and cells[at] != shown[at]):
                shown[at] = code = cells[at]
                start = ((code if _FIRST_GLYPH <= code < 127 else ord("?")) - _FIRST_GLYPH) * 8
                packet += self.font[start : start + 8]
                at += 1
            self.send(packet)
            at = find_change(cells, shown, at)
        if contrast != self.contrast:
            self.contrast = contrast
            self.send(bytes((0, 0x81, contrast, 0xAF if contrast else 0xAE)))
            self.status = self.poll()

    def poll(self) -> int:
        """The status bit that says the panel is off. A module that cannot be read gives 0."""
        self.send(b"\0\xe3")  # the command that does nothing, to see that it is still there
        try:
            return self.bus.readfrom(self.address, 1)[0] & 0x40 if self.bus else 0
        except OSError:
            return 0

    def send(self, data: bytes) -> None:
        try:
            # A refused byte is reported by a short count, not by an exception.
            if self.bus and self.bus.writeto(self.address, data) == len(data):
                return
        except OSError:
            pass
        self.bus = None
