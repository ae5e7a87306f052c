"""Reads the text back from a panel's pixels."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mastermind.drivers.font import BOLD, DIVIDER, HIGHLIGHT, restyle
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
GUESSES = 10
ROW_NAMES, ROW_LETTERS = 11, "①②③④⑤ⒶⒷⒸⒹⒺ"  # the column that names the rows, and its letters
COUNTS = "-012345"  # the key pegs of a five-row board


class Cell(NamedTuple):
    plain: str
    letter: str = UNKNOWN  # as the font has it, where ● is the 0 that is a key peg
    marks: int = 0


class Screen(list[str]):
    """Eight lines of sixteen plain characters. `"Won" in screen` looks within the lines."""

    def __init__(self, cells: Iterable[Iterable[Cell]]) -> None:
        self.cells = [list(line) for line in cells]
        super().__init__("".join([cell.plain for cell in line]) for line in self.cells)

    def __contains__(self, text: object) -> bool:
        return any(str(text) in line for line in self)

    def __str__(self) -> str:
        return "\n".join(self)

    def column(self, x: int) -> str:
        """Column `x`, counting from 0, read downwards."""
        return "".join(line[x] for line in self)

    @property
    def rows(self) -> int:
        """How many rows the board has, or 0 if no board is showing."""
        return sum(line[ROW_NAMES].letter in ROW_LETTERS for line in self.cells)

    def has_key_pegs(self, x: int) -> bool:
        """Whether column `x` is a played guess. Below the others there may be words."""
        rows = self.rows
        if rows and self.cells[rows][x].marks & DIVIDER:
            return True
        columns = map(self.column, range(x + 1))
        return rows == 5 and all(not it[6:].strip(COUNTS) and "." not in it[:5] for it in columns)

    def line(self, number: int) -> tuple[str, str]:
        """The pegs and key pegs of a guess on the board, counting from 1: ("1122", "0O")."""
        if number not in range(1, GUESSES + 1):
            raise Problem(f"There is no guess {number!r}. Guesses count from 1 to {GUESSES}.")
        column, rows = self.column(number - 1), self.rows or 4
        key_pegs = column[rows:].strip() if self.has_key_pegs(number - 1) else ""
        if rows == 5 and key_pegs:  # the screen has room only for two counts
            black, white = (int(it) if it.isdigit() else 0 for it in column[6:])
            key_pegs = "0" * black + "O" * white
        return column[:rows].strip(), key_pegs

    @property
    def highlighted(self) -> list[int]:
        """Which of the board's columns are highlighted, counting from 0."""
        marked_in = (x for x, cell in enumerate(self.cells[0]) if cell.marks & HIGHLIGHT)
        return list(marked_in) if self.rows else []

    @property
    def picked(self) -> int | None:
        """The row that shows `?` in the column being filled, counting from 0."""
        rows = range(self.rows)
        return next((y for x in self.highlighted for y in rows if self[y][x] == "?"), None)

    @property
    def words(self) -> str:
        """The whole screen as one sentence."""
        return sentence(self)

    @property
    def side(self) -> str:
        """All but the guesses and their key pegs, as one sentence."""
        used = sum(map(self.has_key_pegs, range(GUESSES)))
        starts = [GUESSES] * self.rows + [0 if self.rows == 5 else used] + [used] * 7
        return sentence(line[start:] for line, start in zip(self, starts, strict=False))

    def framed(self) -> list[str]:
        return ["+" + "-" * 16 + "+", *(f"|{line}|" for line in self), "+" + "-" * 16 + "+"]


def sentence(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


def marked(drawing: bytes, marks: int) -> bytes:
    cell = bytearray(drawing)
    if marks:
        restyle(cell, 0, len(cell), marks)
    return bytes(cell)


@cache
def cells_by_pixels(font: bytes) -> dict[bytes, Cell]:
    """Every glyph with every mark. Where two look alike, the plainer reading wins."""
    letters, plain, drawings = font.split(b"\n", 2)
    glyphs = list(enumerate(zip(plain.decode(), letters.decode(), strict=True)))
    return {
        marked(drawings[8 * at : 8 * at + 8], marks): Cell(*names, marks)
        for marks in (HIGHLIGHT, BOLD, DIVIDER, 0)
        for at, names in reversed(glyphs)
        # Only key pegs are drawn under the divider, and they leave its row free.
        if marks != DIVIDER or not any(column & 1 for column in drawings[8 * at : 8 * at + 8])
    }


def read_screen(panel: Panel, font: bytes | None = None) -> Screen:
    """A dark panel reads as spaces, and a cell that is no character as U+FFFD."""
    known, unknown = cells_by_pixels(font or Firmware().font()), Cell(UNKNOWN)
    return Screen(
        [known.get(page[x : x + 8], unknown) for x in range(0, 128, 8)] for page in panel.pages()
    )
