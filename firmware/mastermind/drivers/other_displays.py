"""The rarer displays: any that is wired by SPI, and the SH1107."""

from mastermind.drivers.display import COLUMNS, LINES, Oled

turned_glyphs: dict[bytes, bytes] = {}


class SpiBus:
    """It carries the same commands and pixels as I2C does, but the display never answers."""

    advice = ""

    def __init__(
        self, hardware: "Hardware", sck: int, mosi: int, dc: int, cs: int | None = None
    ) -> None:
        self.spi = hardware.spi(sck, mosi, spare=dc)
        self.dc = hardware.output(dc, 0)  # low for commands, and high for pixels
        self.cs = (lambda _level: None) if cs is None else hardware.output(cs, 1)

    def open(self) -> bool:
        return True

    def command(self, commands: bytes) -> bool:
        return self.send(0, commands)

    def draw(self, page: int, column: int, pixels: bytes | memoryview) -> bool:
        self.command(bytes((0xB0 + page, column % 16, 0x10 + column // 16)))
        return self.send(1, pixels)

    def says_off(self) -> bool:
        return False

    def send(self, dc: int, data: bytes | memoryview) -> bool:
        self.dc(dc)
        self.cs(0)
        self.spi.write(data)
        self.cs(1)
        return True


class Sh1107(Oled):
    """Its memory lies on its side: a page is a column of text, read from the bottom up."""

    setup = (
        b"\x20"  # page addressing
        b"\xa8\x7f\xd3\x60\xdc\x00"  # the glass is wired to the middle 64 of its 128 lines
        b"\xd5\x51\xd9\x22\xdb\x35"  # refresh rate and drive levels
        b"\xa4\xa6"  # show the memory as it is
    )
    ways_up = (b"\xa0\xc0", b"\xa1\xc8")

    def draw(self, picture: memoryview, start: int, end: int) -> bool:
        for at in range(start - start % 8, end, 8):
            line, page = divmod(at // 8, COLUMNS)
            glyph = turned(bytes(picture[at : at + 8]))
            if not self.bus.draw(page, 8 * (LINES - 1 - line), glyph):
                return False
        return True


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
