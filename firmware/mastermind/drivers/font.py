"""Turns text into cells. font.txt has the drawings, and font.bin is made from it.

A cell is 8 by 8 pixels, as 8 bytes: one for each column, with its lowest bit on top.
"""

HIGHLIGHT = 1  # dark on light
DIVIDER = 2  # a line along the top
BOLD = 4

with open(__file__.rpartition("font")[0] + "font.bin", "rb") as file:
    letters = file.readline().decode()[96:-1]  # all but the first 96, which are ASCII's
    file.readline()  # what each letter reads as, which only the simulator needs
    ascii_cells = [file.read(8) for _ in range(96)]
    drawings = file.read()

BLANK = ascii_cells[0]
BOX = ascii_cells[-1]  # for a letter that the font does not have
ascii_cells = [BOX] * 32 + ascii_cells  # so that a letter's ASCII code is its index
other_cells: dict[str, bytes] = {}
marked_cells: dict[int, dict[bytes, bytes]] = {HIGHLIGHT: {}, DIVIDER: {}, BOLD: {}}
stand_ins: dict[str, str] = {}  # letters to draw in place of others


def cells(text: str) -> list[bytes]:
    """MicroPython goes through bytes far faster than through letters, so this reads the UTF-8."""
    codes = text.encode()
    if len(codes) == len(text):
        return [ascii_cells[code] for code in codes]
    firsts = [code for code in codes if code < 128 or code >= 192]  # each letter's first byte
    return [ascii_cells[code] if code < 128 else cell(text[at]) for at, code in enumerate(firsts)]


def cell(letter: str) -> bytes:
    if letter < "\x80":
        return ascii_cells[ord(letter)]
    letter = stand_ins.get(letter, letter)
    if letter not in other_cells:
        start = 8 * letters.find(letter)
        other_cells[letter] = drawings[start : start + 8] if start >= 0 else BOX
    return other_cells[letter]


def add(letter: str, drawing: bytes) -> None:
    """Gives the font a new letter, or a new drawing for one that it has."""
    if ord(letter) < 128:
        ascii_cells[ord(letter)] = drawing
    else:
        other_cells[letter] = drawing


def pixels_of(art: str) -> bytes:
    """The cell for a drawing that is made of dots and #s."""
    rows = art.split()
    if len(rows) > 8 or any(len(row) > 8 or row.strip(".#") for row in rows):
        raise ValueError("Draw with dots and #, at most 8 across and 8 down.")
    return bytes(
        [sum(1 << y for y, row in enumerate(rows) if row[x : x + 1] == "#") for x in range(8)]
    )


def marked(plain: bytes, mark: int) -> bytes:
    if not mark:
        return plain
    made = marked_cells[mark]
    if plain not in made:
        if mark == BOLD:  # each column also takes the pixels of the next
            made[plain] = bytes([left | right for left, right in zip(plain, plain[1:] + b"\0")])
        else:
            made[plain] = bytes([it | 1 if mark == DIVIDER else it ^ 0xFF for it in plain])
    return made[plain]


def wrap(text: str, width: int) -> list[list[bytes]]:
    """Lines that break at spaces. A word that is wider than a line carries on in the next."""
    lines = []
    for paragraph in text.split("\n"):
        rest, start = cells(paragraph), 0
        while len(rest) - start > width:
            space = paragraph.rfind(" ", start + 1, start + width + 1)
            lines.append(rest[start : space if space >= 0 else start + width])
            start = space + 1 if space >= 0 else start + width
        lines.append(rest[start:])
    return lines
