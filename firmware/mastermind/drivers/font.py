"""Turns text into cells, and cells into pixels. font.bin is made from the drawings in font.txt.

A cell is the number of a letter's drawing, which is 8 bytes of a picture (see display.py). The
first 128 numbers are the ASCII codes.
"""

# pyright: reportPossiblyUnboundVariable=false, reportInvalidTypeForm=false

import sys
from array import array

if sys.implementation.name != "micropython":
    from mastermind.viper import const, micropython, ptr8, ptr16, ptr32

_SPACE = const(32)  # the file's first letter
_SIZE = const(1024)  # of a picture, as viper needs it
_BOX = const(127)  # it stands for a letter that the font does not have
HIGHLIGHT = const(1)  # dark on light
DIVIDER = const(2)  # a line along the top
BOLD = const(4)


def read() -> tuple[str, bytes]:
    """The letters and their drawings. The line between them is only for the simulator."""
    with open(__file__.rpartition("font")[0] + "font.bin", "rb") as file:
        letters, _, drawings = file.read().split(b"\n", 2)
    return letters.decode(), drawings


letters, data = read()
letters = letters.partition("à")[0]  # English needs none of the rest, so they stay in the file
FIRST_LOAD = len(letters)
start = 8 * (_BOX - _SPACE)  # the codes before the space get the box too
drawings = bytearray(data[start : start + 8] * _SPACE + data[: 8 * FIRST_LOAD])
del data
known: dict[str, int] = {}  # the letters that have been looked up
stand_ins: dict[str, str] = {}  # letters to draw in place of others


def cells(text: str) -> array:
    codes = text.encode()
    return array("H", memoryview(codes)) if len(codes) == len(text) else mixed_cells(text)


def mixed_cells(text: str) -> array:
    """MicroPython goes through bytes far faster than through letters, so this reads the UTF-8."""
    found = array("H")
    for code in text.encode():
        if code < 128:
            found.append(code)
        elif code >= 192:  # the first byte of a longer letter
            found.append(cell(text[len(found)]))
    return found


def from_numbers(values: list[int] | range) -> array:
    return array("H", values)


def cell(letter: str) -> int:
    if ord(letter) < 128:
        return ord(letter)
    letter = stand_ins.get(letter, letter)
    if letter not in known:
        known[letter] = _SPACE + letters.find(letter) if has(letter) else _BOX
    return known[letter]


def has(letter: str) -> bool:
    """Loads the rest of the file, if it has to."""
    global letters
    if len(letters) == FIRST_LOAD and letter not in letters:
        letters, data = read()
        drawings.extend(data[8 * FIRST_LOAD :])
    return letter in letters


def add(letter: str, drawing: bytes) -> None:
    """Gives the font a new letter, or a new drawing for one that it has."""
    global letters
    number = ord(letter)
    if number >= 128:
        if not has(letter):
            letters += letter
        number = known[letter] = _SPACE + letters.find(letter)
    drawings[8 * number : 8 * number + 8] = drawing


def wrap(text: str, width: int) -> list[array]:
    """Lines that break at spaces. A word that is wider than a line carries on in the next."""
    whole, lines, start = cells(text), [], 0
    while start <= len(whole):
        limit = start + width
        gap = text.find("\n", start, limit + 1)
        if gap < 0:
            gap = text.rfind(" ", start + 1, limit + 1) if limit < len(whole) else len(whole)
        lines.append(whole[start : gap if gap >= 0 else limit])
        start = gap + 1 if gap >= 0 else limit
    return lines


# Viper turns these loops into machine code. It reads memory through pointers: a ptr8 one byte at a
# time, and a ptr32 four. It checks no index, so each loop takes care to stay inside the picture.


@micropython.viper
def erase(picture: ptr32, at: int):  # noqa: ANN201
    """From this byte to the end."""
    target, index = ptr32(picture), at >> 2
    while index < _SIZE // 4:
        target[index] = 0
        index += 1


@micropython.viper
def stamp(picture: ptr32, at: int, step: int, cells: object):  # noqa: ANN201
    """Copies each cell's drawing to byte `at`, in two halves, and then moves on by `step`."""
    target, source, numbers = ptr32(picture), ptr32(drawings), ptr16(cells)
    index, count = 0, int(len(cells))  # type: ignore  # noqa: RUF046
    while index < count and at >= 0 and at < _SIZE:
        to, start = at >> 2, 2 * numbers[index]
        target[to] = source[start]
        target[to + 1] = source[start + 1]
        at += step
        index += 1


@micropython.viper
def restyle(picture: ptr8, at: int, size: int, style: int):  # noqa: ANN201
    end = at + size
    while at >= 0 and at < end and at < _SIZE:
        column = picture[at]
        if style == HIGHLIGHT:
            column ^= 255
        elif style == DIVIDER:
            column |= 1
        elif at % 8 < 7:  # in bold, each column of a cell also takes the pixels of the next
            column |= picture[at + 1]
        picture[at] = column
        at += 1
