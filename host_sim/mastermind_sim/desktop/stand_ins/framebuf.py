"""MicroPython's `framebuf`, pixel for pixel, but for the letters of `text`, which are our own."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from mastermind_sim.desktop.chip import whole
from mastermind_sim.firmware import Firmware

MONO_VLSB, RGB565, GS4_HMSB, MONO_HLSB, MONO_HMSB, GS2_HMSB, GS8 = range(7)
MVLSB = MONO_VLSB
_BITS = 1, 16, 4, 1, 1, 2, 8  # of a pixel, in each of those formats
_GLYPHS = Firmware().font().split(b"\n", 2)[2]  # 8 columns each, from the space onwards


class FrameBuffer:
    """A driver that extends this may use any name, so ours are all private."""

    def __init__(self, buffer: Any, width: int, height: int, format: int, stride: int = 0) -> None:
        whole(width, height, format, stride)
        if format not in range(len(_BITS)):
            raise ValueError("invalid format")
        self.__bytes = memoryview(buffer).cast("B")
        self.__width, self.__height, self.__format = width, height, format
        self.__bits = bits = _BITS[format]
        self.__stride = stride or width
        if format == MONO_VLSB:
            needed = (height - 1) // 8 * self.__stride + width
        else:  # each row starts on a new byte
            self.__stride += -self.__stride % max(1, 8 // bits)
            needed = ((height - 1) * self.__stride * bits + width * bits + 7) // 8
        if min(width, height) < 1 or self.__stride < width or len(self.__bytes) < needed:
            raise ValueError

    def __place(self, x: int, y: int) -> tuple[int, int]:
        """The byte that has a pixel, and its lowest bit there."""
        if self.__format == MONO_VLSB:
            return y // 8 * self.__stride + x, y % 8
        at, bit = divmod((y * self.__stride + x) * self.__bits, 8)
        return at, 8 - self.__bits - bit if self.__format in (MONO_HLSB, GS4_HMSB) else bit

    def __get(self, x: int, y: int) -> int:
        at, bit = self.__place(x, y)
        return int.from_bytes(self.__bytes[at : at + 2], "little") >> bit & (1 << self.__bits) - 1

    def __set(self, x: int, y: int, colour: int) -> None:
        if 0 <= x < self.__width and 0 <= y < self.__height:
            at, bit = self.__place(x, y)
            mask = (1 << self.__bits) - 1
            colour = colour != 0 if mask == 1 else colour & mask
            if self.__format == RGB565:
                self.__bytes[at : at + 2] = colour.to_bytes(2, "little")
            else:
                self.__bytes[at] = self.__bytes[at] & ~(mask << bit) | colour << bit

    def __within(self, x: int, y: int, width: int, height: int) -> tuple[range, range]:
        """The columns and the rows of a rectangle that are in the picture."""
        columns = range(max(x, 0), min(x + width, self.__width))
        return columns, range(max(y, 0), min(y + height, self.__height))

    def __fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        whole(x, y, width, height, colour)
        columns, rows = self.__within(x, y, width, height)
        while self.__format == MONO_VLSB and columns and len(rows) >= 8 and rows[0] % 8 == 0:
            at = self.__place(columns[0], rows[0])[0]  # eight rows at once, as in most frames
            self.__bytes[at : at + len(columns)] = (b"\xff" if colour else b"\0") * len(columns)
            rows = rows[8:]
        for place in product(columns, rows):
            self.__set(*place, colour)

    def fill(self, colour: int, /) -> None:
        self.__fill(0, 0, self.__width, self.__height, colour)

    fill_rect = __fill

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        whole(x, y, colour or 0)
        if colour is not None:
            return self.__set(x, y, colour)
        return self.__get(x, y) if all(self.__within(x, y, 1, 1)) else None

    def hline(self, x: int, y: int, width: int, colour: int, /) -> None:
        self.__fill(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int, /) -> None:
        self.__fill(x, y, 1, height, colour)

    def rect(self, x: int, y: int, w: int, h: int, colour: int, filled: Any = False, /) -> None:
        sides = [(x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h)]
        for part in [(x, y, w, h)] if filled else sides:
            self.__fill(*part, colour)

    def __line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        """Bresenham's line: a pixel for each step along the longer side, with halves rounded on."""
        whole(x1, y1, x2, y2, colour)
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)

        def along(start: int, end: int, step: int) -> int:
            distance = (2 * step * abs(end - start) + steps) // (2 * steps)
            return start + distance if end > start else start - distance

        for step in range(steps + 1):
            self.__set(along(x1, x2, step), along(y1, y2, step), colour)

    line = __line

    def ellipse(
        self, x: int, y: int, xr: int, yr: int, colour: int, filled: Any = False, parts: int = 15, /
    ) -> None:
        """Each bit of `parts` is a quarter, anticlockwise from the top right."""
        whole(x, y, xr, yr, colour, parts)
        points = [*_arc(xr, yr), *((dx, dy) for dy, dx in _arc(yr, xr))] if xr or yr else [(0, 0)]
        for bit, (across, down) in enumerate([(1, -1), (-1, -1), (-1, 1), (1, 1)]):
            for dx, dy in points if parts >> bit & 1 else ():
                if filled:
                    self.__fill(min(x, x + across * dx), y + down * dy, dx + 1, 1, colour)
                else:
                    self.__set(x + across * dx, y + down * dy, colour)

    def poly(self, x: int, y: int, coords: Any, colour: int, filled: Any = False, /) -> None:
        numbers = memoryview(coords).tolist()
        corners = list(zip(numbers[::2], numbers[1::2], strict=False))
        edges = list(zip(corners, corners[-1:] + corners, strict=False))
        crossings: dict[int, list[int]] = {}  # for each row
        for (x1, y1), (x2, y2) in edges:
            if not filled or y1 == y2:
                self.__line(x + x1, y + y1, x + x2, y + y2, colour)
                continue
            self.__set(x + (x1 if y1 > y2 else x2), y + max(y1, y2), colour)
            for row in range(min(y1, y2), max(y1, y2)):
                fine = 32 * x1 + int(32 * (x2 - x1) * (row - y1) / (y2 - y1))
                crossings.setdefault(row, []).append(int((fine + 16) / 32))
        for row, found in crossings.items():
            for left, right in zip(*[iter(sorted(found))] * 2, strict=False):
                self.__fill(x + left, y + row, right - left + 1, 1, colour)

    def blit(self, source: Any, x: int, y: int, key: int = -1, palette: Any = None, /) -> None:
        whole(x, y, key)
        source, palette = (
            FrameBuffer(*it) if isinstance(it, tuple | list) else it for it in (source, palette)
        )
        if not isinstance(source, FrameBuffer):
            raise TypeError(f"object '{type(source).__name__}' isn't a FrameBuffer")
        columns, rows = self.__within(x, y, source.__width, source.__height)
        for row, column in product(rows, columns):
            colour = source.__get(column - x, row - y)
            colour = palette.__get(colour, 0) if palette else colour
            if colour != key:
                self.__set(column, row, colour)

    def scroll(self, dx: int, dy: int, /) -> None:
        """What is uncovered stays as it was."""
        whole(dx, dy)
        places = product(*self.__within(dx, dy, self.__width, self.__height))
        for x, y, colour in [(x, y, self.__get(x - dx, y - dy)) for x, y in places]:
            self.__set(x, y, colour)

    def text(self, text: str | bytes, x: int, y: int, colour: int = 1, /) -> None:
        """As on a board, each byte that is not ASCII is a box."""
        if not isinstance(text, str | bytes):
            raise TypeError(f"can't convert '{type(text).__name__}' object to str implicitly")
        whole(x, y, colour)
        for number, code in enumerate(text.encode() if isinstance(text, str) else text):
            start = 8 * ((code if 32 <= code <= 127 else 127) - 32)
            for column, row in product(range(8), range(8)):
                if _GLYPHS[start + column] >> row & 1:
                    self.__set(x + 8 * number + column, y + row, colour)


def FrameBuffer1(buffer: Any, width: int, height: int, stride: int = 0) -> FrameBuffer:
    return FrameBuffer(buffer, width, height, MONO_VLSB, stride)


def _arc(a: int, b: int) -> Iterator[tuple[int, int]]:
    """Kennedy's ellipse: from the end of radius `a` to where the slope is 45 degrees."""
    x, y, error = a, 0, 0
    while b * b * x >= a * a * y:
        yield x, y
        error += a * a * (2 * y + 1)
        y += 1
        if 2 * error + b * b * (1 - 2 * x) > 0:
            error += b * b * (1 - 2 * x)
            x -= 1
        elif not a and y > b:
            return
