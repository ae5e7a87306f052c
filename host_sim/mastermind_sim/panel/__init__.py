"""A model of a 128x64 OLED module: bytes in, pixels out."""

import random
from collections.abc import Callable, Sequence

WIDTH, HEIGHT, PAGES = 128, 64, 8
DARK, LIT = (6, 9, 16), (150, 225, 255)  # a pixel, in red, green and blue

# How many argument bytes follow each command. A controller ignores a command that it does not
# know, and so takes that command's arguments for commands.
COMMON = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
SOLOMON = COMMON | {0x20: 1, 0x21: 2, 0x22: 2}
ARGUMENTS = {
    "ssd1306": SOLOMON | {0x8D: 1, 0xAD: 1},
    "ssd1309": SOLOMON | {0xFD: 1},
    "sh1106": COMMON | {0xAD: 1},
    "sh1107": COMMON | {0xAD: 1, 0xDC: 1},
}
# The SH1106 has 132 columns of memory, and the glass shows the middle 128. The SH1107 lies on its
# side, and the glass shows 64 of its columns.
MEMORY = {"sh1106": (132, PAGES), "sh1107": (128, 16)}
HORIZONTAL, VERTICAL, BY_PAGE = 0, 1, 2
MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Panel:
    """One module. `controller` is ssd1306, sh1106, ssd1309 or sh1107."""

    def __init__(
        self, controller: str = "ssd1306", address: int = 0x3C, upside_down: bool = False
    ) -> None:
        self.controller = controller
        self.address = address
        self.upside_down = upside_down
        self.arguments = ARGUMENTS[controller]
        self.columns, self.page_count = MEMORY.get(controller, (WIDTH, PAGES))
        self.now: Callable[[], float] = lambda: 0.0  # the circuit's clock, once it is wired up
        self.drawn_at = 0.0
        self.plugged_in = True
        self.bytes_drawn = 0
        self.reset()

    def reset(self) -> None:
        """The state at power-on: dark, with noise in its memory."""
        noise = random.Random(0)
        self.memory = [bytearray(noise.randbytes(self.columns)) for _ in range(self.page_count)]
        self.on = self.inverted = self.columns_reversed = self.rows_reversed = False
        self.powered = self.controller != "ssd1306"  # only that one waits for its charge pump
        self.contrast = 0x7F
        self.offset = 0
        self.addressing = BY_PAGE
        self.page = self.column = 0
        self.page_range, self.column_range = (0, PAGES - 1), (0, WIDTH - 1)
        self.command: list[int] = []
        self.control: int | None = None

    def unplug(self) -> None:
        self.plugged_in = False
        self.reset()

    def plug_in(self) -> None:
        self.plugged_in = True

    @property
    def lit(self) -> bool:
        return self.on and self.powered

    def begin(self, address: int) -> bool:
        """Starts a transfer, and says whether the module acknowledges."""
        self.control = None
        return self.plugged_in and address == self.address

    def write(self, data: Sequence[int]) -> None:
        """Takes the next bytes of an I2C transfer."""
        for at, byte in enumerate(data):
            if self.control is None:
                self.control = byte
            elif self.control & 0x80:  # this control byte covers one byte, not all the rest
                self.take([byte], are_pixels=bool(self.control & 0x40))
                self.control = None
            else:
                self.take(data[at:], are_pixels=bool(self.control & 0x40))
                return

    def take(self, data: Sequence[int], are_pixels: bool) -> None:
        """Takes pixels or commands, however they came."""
        end = self.column + len(data)
        if are_pixels:
            self.bytes_drawn += len(data)
            self.drawn_at = self.now()
        if are_pixels and self.addressing == BY_PAGE and end < self.columns:
            self.memory[self.page][self.column : end] = data  # they all fit in this page
            self.column = end
        else:
            for byte in data:
                (self._draw if are_pixels else self._collect)(byte)

    def status(self) -> int:
        """The byte that a read returns. Its bit 0x40 should say that the panel is off."""
        return 0x00 if self.on else 0x40

    def read(self, count: int) -> bytes:
        return bytes(self.status() for _ in range(count))

    def pages(self) -> list[bytes]:
        """What the eye sees: 8 strips of 128 columns, each column a byte with bit 0 on top."""
        if not self.lit:
            return [bytes(WIDTH)] * PAGES
        if self.controller == "sh1107":
            pages = self._turned()
            mirrored, toppled = self.columns_reversed, self.rows_reversed
        else:
            margin = (self.columns - WIDTH) // 2
            pages = [bytes(page[margin : margin + WIDTH]) for page in self.memory]
            # These are wired so that the picture is upright with both directions reversed.
            mirrored, toppled = not self.columns_reversed, not self.rows_reversed
        if mirrored != self.upside_down:
            pages = [page[::-1] for page in pages]
        if toppled != self.upside_down:
            pages = [page.translate(MIRRORED_BITS) for page in reversed(pages)]
        if self.inverted:
            pages = [bytes(byte ^ 0xFF for byte in page) for page in pages]
        return pages

    def pixels(self) -> list[list[bool]]:
        """64 rows of 128 pixels."""
        lit = list(map(bool, pixels_in(self.pages())))
        return [lit[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]

    def _turned(self) -> list[bytes]:
        """An SH1107's picture. Its pages run from left to right, and its columns upwards."""
        first = self.offset - 0x60  # the offset that brings column 0 to the edge of the glass
        rows = [
            int.from_bytes(bytes(page[(first + 63 - y) % 128] for page in self.memory), "little")
            for y in range(HEIGHT)
        ]
        return [
            bytes(sum((rows[top + y] >> x & 1) << y for y in range(8)) for x in range(WIDTH))
            for top in range(0, HEIGHT, 8)
        ]

    def _draw(self, byte: int) -> None:
        if self.column < self.columns:
            self.memory[self.page][self.column] = byte
        if self.addressing == BY_PAGE:
            self.column += 1
            if self.column == self.columns and self.controller != "sh1106":
                self.column = 0
        elif self.controller == "sh1107":
            self.page = (self.page + 1) % self.page_count
        elif self.addressing == HORIZONTAL:
            self.column, wrapped = advance(self.column, self.column_range)
            if wrapped:
                self.page, _ = advance(self.page, self.page_range)
        else:
            self.page, wrapped = advance(self.page, self.page_range)
            if wrapped:
                self.column, _ = advance(self.column, self.column_range)

    def _collect(self, byte: int) -> None:
        """A command's arguments may come in later transfers."""
        self.command.append(byte)
        if len(self.command) > self.arguments.get(self.command[0], 0):
            command, self.command = self.command, []
            self._obey(command)

    def _obey(self, command: list[int]) -> None:
        placed = self.addressing == BY_PAGE or self.controller == "sh1107"
        match command:
            case [code] if code < 0x10 and placed:
                self.column = self.column & 0xF0 | code
            case [code] if code < 0x20 and placed:
                self.column = self.column & 0x0F | (code & 0x0F) << 4
            case [code] if 0xB0 <= code < 0xB0 + self.page_count and placed:
                self.page = code - 0xB0
            case [0x20 | 0x21 as code] if self.controller == "sh1107":
                self.addressing = BY_PAGE if code == 0x20 else VERTICAL
            case [0xD3, offset]:
                self.offset = offset
            case [0x20, mode]:
                self.addressing = mode & 3
            case [0x21, first, last]:
                self.column, self.column_range = first, (first, last)
            case [0x22, first, last]:
                self.page, self.page_range = first & 7, (first & 7, last & 7)
            case [0x81, contrast]:
                self.contrast = contrast
            case [0x8D, pump]:
                self.powered = bool(pump & 4)
            case [0xAD, converter] if self.controller == "sh1106":
                self.powered = bool(converter & 1)
            case [0xA0 | 0xA1 as code]:
                self.columns_reversed = code == 0xA1
            case [0xC0 | 0xC8 as code]:
                self.rows_reversed = code == 0xC8
            case [0xA6 | 0xA7 as code]:
                self.inverted = code == 0xA7
            case [0xAE | 0xAF as code]:
                self.on = code == 0xAF


def pixels_in(pages: Sequence[bytes]) -> bytes:
    """A 0 or a 1 for each pixel, row by row."""
    return bytes([column >> bit & 1 for page in pages for bit in range(8) for column in page])


def advance(position: int, limits: tuple[int, int]) -> tuple[int, bool]:
    """The next position within the limits, and whether it wrapped round."""
    return (limits[0], True) if position >= limits[1] else (position + 1, False)
