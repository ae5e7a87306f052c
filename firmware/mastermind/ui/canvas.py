"""The 16 by 8 cells that a screen draws on."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, LINES

too_long: list[str] = []  # what did not fit on the latest screen, which translators are told
BLANK_LINE = [font.BLANK] * COLUMNS


class Canvas:
    def __init__(self) -> None:
        self.lines = [BLANK_LINE[:] for _ in range(LINES)]  # a cell is lines[y][x]

    def clear(self, top: int = 0) -> None:
        """Everything from this line down."""
        for y in range(top, LINES):
            self.lines[y][:] = BLANK_LINE

    def write(self, x: int, y: int, text: str) -> None:
        self.put(x, y, one_line(text, COLUMNS - x))

    def put(self, x: int, y: int, cells: list[bytes]) -> None:
        self.lines[y][x : x + len(cells)] = cells

    def mark(self, left: int, y: int, width: int, mark: int) -> None:
        self.put(left, y, [font.marked(cell, mark) for cell in self.lines[y][left : left + width]])

    def tuck_in_corner(self, text: str) -> None:
        """Writes at the top right, but only if the screen has left room there."""
        start = COLUMNS - len(text)
        if start >= 0 and self.lines[0][start:] == [font.BLANK] * len(text):
            self.write(start, 0, text)


def one_line(text: str, width: int) -> list[bytes]:
    """As much of the text as fits. Whatever follows a tab goes at the right-hand end."""
    cells, tab = font.cells(text), text.find("\t")
    if len(cells) > width:
        too_long.append(text)
        end = cells[tab:][: width - 2] if tab >= 0 else []
        cells = cells[: width - len(end) - 1] + font.cells("…") + end
        tab = width - len(end) if end else -1
    if tab >= 0:
        cells[tab : tab + 1] = [font.BLANK] * (width + 1 - len(cells))
    return cells


def fitted(text: str, width: int, height: int) -> list[list[bytes]]:
    """The wrapped text, or [] if it needs more lines than this, or a word would be split."""
    if len(text) >= (width + 1) * height:
        return []
    lines = font.wrap(text, width)
    # Each break takes the place of one space, unless it splits a word.
    words_are_whole = sum(map(len, lines)) + len(lines) - 1 == len(text)
    return lines if words_are_whole and len(lines) <= height else []
