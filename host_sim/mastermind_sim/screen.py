"""Reads the text back from a panel's pixels."""

from collections.abc import Iterable
from functools import cache

from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel

# What to call each of the font's glyphs, in the font's order.
NAMES = "┌─┐▏▕└▁┘▯◆▲♥■✚★✓○" + "".join(map(chr, range(32, 124))) + "█}▄"
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


class Screen(list[str]):
    """Eight lines of sixteen characters. `"Won" in screen` looks within the lines."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(lines)

    def __contains__(self, text: object) -> bool:
        return any(str(text) in line for line in self)

    def __str__(self) -> str:
        return "\n".join(self)

    def column(self, x: int) -> str:
        """Column `x`, counting from 0, read downwards."""
        return "".join(line[x] for line in self)

    def line(self, number: int) -> tuple[str, str]:
        """The pegs and key pegs of a guess on the board, counting from 1: ("1122", "0O")."""
        column = self.column(number - 1)
        return column[:4].strip(), column[4:].strip()

    @property
    def words(self) -> str:
        """The whole screen as one sentence."""
        return " ".join(" ".join(self).split())

    @property
    def side(self) -> str:
        """The words to the right of the board, as one sentence."""
        return Screen(line[10:] for line in self).words

    def framed(self) -> list[str]:
        return ["+" + "-" * 16 + "+", *(f"|{line}|" for line in self), "+" + "-" * 16 + "+"]


@cache
def characters(font: bytes) -> dict[bytes, str]:
    return {font[8 * index : 8 * index + 8]: name for index, name in enumerate(NAMES)}


def read_screen(panel: Panel, font: bytes | None = None) -> Screen:
    """A dark panel reads as spaces, and a cell that is no character as U+FFFD."""
    known = characters(font or Firmware().font())
    return Screen(
        "".join([known.get(page[x : x + 8], UNKNOWN) for x in range(0, 128, 8)])
        for page in panel.pages()
    )
