"""The SH1107. Its memory lies on its side: a page is a column of text, read from the bottom up."""

from mastermind.drivers.display import LINES, Oled

turned_glyphs: dict[bytes, bytes] = {}


class Sh1107(Oled):
    setup = (
        b"\x20"  # page addressing
        b"\xa8\x7f\xd3\x60\xdc\x00"  # the glass is wired to the middle 64 of its 128 lines
        b"\xd5\x51\xd9\x22\xdb\x35"  # refresh rate and drive levels
        b"\xa4\xa6"  # show the memory as it is
    )
    ways_up = (b"\xa0\xc0", b"\xa1\xc8")

    def draw(self, x: int, line: int, pixels: bytes) -> None:
        for start in range(0, len(pixels), 8):
            glyph = turned(pixels[start : start + 8])
            page, column = x + start // 8, 8 * (LINES - 1 - line)
            self.found = self.found and self.bus.draw(page, column, glyph)


def turned(columns: bytes) -> bytes:
    """A cell as eight rows from the bottom up, each a byte with its lowest bit on the left."""
    if columns not in turned_glyphs:
        if len(turned_glyphs) > 100:  # a maker's pictures can have any number of different cells
            turned_glyphs.clear()
        rows = bytearray(8)
        for x in range(8):
            for y in range(8):
                rows[7 - y] |= (columns[x] >> y & 1) << x
        turned_glyphs[columns] = bytes(rows)
    return turned_glyphs[columns]
