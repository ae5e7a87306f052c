"""Turns text into cells. font.txt has the drawings, and font.bin is made from it.

A cell is 8 by 8 pixels, as 8 bytes: one for each column, with its lowest bit on top.
"""

HIGHLIGHT = 1  # dark on light
DIVIDER = 2  # a line along the top
BOLD = 4


def read() -> tuple[str, bytes]:
    """The letters and their drawings. The line between them is only for the simulator."""
    with open(__file__.rpartition("font")[0] + "font.bin", "rb") as file:
        letters, _, drawings = file.read().split(b"\n", 2)
    return letters.decode(), drawings


letters, drawings = read()
letters = letters.partition("à")[0]  # English needs none of the rest, so they stay in the file
drawings = drawings[: 8 * len(letters)]

BLANK = bytes(8)
BOX = 95  # its place among the drawings
# Each cell is cut from the drawings when it is first wanted. These are by their ASCII codes.
ascii_cells = [b""] * 128
bold_cells: dict[int, bytes] = {}
other_cells: dict[str, bytes] = {}
marked_cells: dict[int, dict[bytes, bytes]] = {HIGHLIGHT: {}, DIVIDER: {}, BOLD: {}}
stand_ins: dict[str, str] = {}  # letters to draw in place of others


def cells(text: str) -> list[bytes]:
    """MicroPython goes through bytes far faster than through letters, so this reads the UTF-8."""
    codes = text.encode()
    if len(codes) == len(text):
        return [ascii_cells[code] or ascii_cell(code) for code in codes]
    found: list[bytes] = []
    for code in codes:
        if code < 128:
            found.append(ascii_cells[code] or ascii_cell(code))
        elif code >= 192:  # the first byte of a longer letter
            found.append(cell(text[len(found)]))
    return found


def bold(text: str) -> list[bytes]:
    """For titles. A cell is found sooner by its ASCII code than by its pixels, as in `marked`."""
    codes = text.encode()
    if len(codes) != len(text):
        return [marked(it, BOLD) for it in cells(text)]
    for code in codes:
        if code not in bold_cells:
            bold_cells[code] = thickened(ascii_cell(code))
    return [bold_cells[code] for code in codes]


def ascii_cell(code: int) -> bytes:
    """The drawings begin with the ASCII letters, from the space on."""
    if not ascii_cells[code]:
        ascii_cells[code] = drawing_at(code - 32)
    return ascii_cells[code]


def cell(letter: str) -> bytes:
    global letters, drawings
    if letter < "\x80":
        return ascii_cell(ord(letter))
    letter = stand_ins.get(letter, letter)
    if letter not in other_cells:
        if letter not in letters:
            letters, drawings = read()
        other_cells[letter] = drawing_at(letters.find(letter))
    return other_cells[letter]


def drawing_at(place: int) -> bytes:
    """A box stands for a letter that the font does not have."""
    start = 8 * (place if place >= 0 else BOX)
    return drawings[start : start + 8]


def add(letter: str, drawing: bytes) -> None:
    """Gives the font a new letter, or a new drawing for one that it has."""
    if letter < "\x80":
        ascii_cells[ord(letter)], bold_cells[ord(letter)] = drawing, thickened(drawing)
    else:
        other_cells[letter] = drawing


def marked(plain: bytes, mark: int) -> bytes:
    if not mark:
        return plain
    made = marked_cells[mark]
    if plain not in made:
        if mark == BOLD:
            made[plain] = thickened(plain)
        else:
            made[plain] = bytes([it | 1 if mark == DIVIDER else it ^ 0xFF for it in plain])
    return made[plain]


def thickened(plain: bytes) -> bytes:
    """Each column also takes the pixels of the next, which are the next eight bits."""
    pixels = int.from_bytes(plain, "little")
    return (pixels | pixels >> 8).to_bytes(8, "little")


def wrap(text: str, width: int) -> list[list[bytes]]:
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
