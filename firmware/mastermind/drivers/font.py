"""Turns text into cells, and cells into pixels. font.bin is made from the drawings in font.txt.

A cell is a letter's number: its ASCII code, and after those its place in the font. Its drawing is
8 bytes of a picture, which display.py describes.
"""

# pyright: reportPossiblyUnboundVariable=false, reportInvalidTypeForm=false

import sys
from array import array

if sys.implementation.name != "micropython":
    from mastermind.viper import const, micropython, ptr8, ptr16, ptr32

_SPACE = const(32)  # the first cell that has a drawing
_SIZE = const(1024)  # of a picture
_BOX = const(127)  # it stands for a letter that the font does not have
HIGHLIGHT = const(1)  # dark on light
DIVIDER = const(2)  # a line along the top
BOLD = const(4)


def read() -> tuple[str, bytearray]:
    """The letters and their drawings. The line between them is only for the simulator."""
    with open(__file__.rpartition("font")[0] + "font.bin", "rb") as file:
        letters, _, drawings = file.read().split(b"\n", 2)
    return letters.decode(), bytearray(drawings)


letters, drawings = read()
letters = letters.partition("à")[0]  # English needs none of the rest, so they stay in the file
ENGLISH = len(letters)
drawings = drawings[: 8 * ENGLISH]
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


def joined(values: list[int] | range) -> array:
    """Single cells, as a row like those that `cells` gives."""
    return array("H", values)


def cell(letter: str) -> int:
    letter = stand_ins.get(letter, letter)
    if letter not in known:
        place = find(letter)
        known[letter] = _SPACE + place if place >= 0 else _BOX
    return known[letter]


def find(letter: str) -> int:
    """Its place in the font, or -1. This loads the rest of the file, if it has to."""
    global letters
    if len(letters) == ENGLISH and letter not in letters:
        letters, every_drawing = read()
        drawings.extend(every_drawing[8 * ENGLISH :])
    return letters.find(letter)


def add(letter: str, drawing: bytes) -> None:
    """Gives the font a new letter, or a new drawing for one that it has."""
    global letters
    if find(letter) < 0:
        letters += letter
        known.clear()
    start = 8 * find(letter)
    drawings[start : start + 8] = drawing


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


# Viper turns these loops into machine code. It reads memory through pointers: a ptr8 a byte at a
# time, and a ptr32 a word of four bytes. It checks no index, so each loop has to.


@micropython.viper
def erase(picture: ptr32, at: int):  # noqa: ANN201
    """From this byte to the end."""
    words, word = ptr32(picture), at >> 2
    while word < _SIZE // 4:
        words[word] = 0
        word += 1


@micropython.viper
def stamp(picture: ptr32, at: int, step: int, cells: object):  # noqa: ANN201
    """Copies the two words of each cell's drawing to byte `at`, and then moves on by `step`."""
    target, source, numbers = ptr32(picture), ptr32(drawings), ptr16(cells)
    index, count = 0, int(len(cells))  # type: ignore  # noqa: RUF046
    while index < count and at >= 0 and at < _SIZE:
        word, drawing = at >> 2, 2 * (numbers[index] - _SPACE)
        if drawing >= 0:
            target[word] = source[drawing]
            target[word + 1] = source[drawing + 1]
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
