"""Sends the page what is printed, and tables."""

import io
from collections.abc import Sequence

from mastermind_web.inside import page

LONGEST_LINE = 2000


class Printer(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, most_lines: int) -> None:
        self.line = ""
        self.room = most_lines

    def write(self, text: str) -> int:
        *whole, rest = (self.line + text).split("\n")
        self.line = rest[:LONGEST_LINE]
        for line in whole[: self.room]:
            self.room -= 1
            page.send("print", text=line[:LONGEST_LINE] if self.room else "(And so on.)")
        return len(text)


def chart(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]], bar: str) -> None:
    """A table, with a bar for the column of that heading."""
    cells = [[*map(str, row)] for row in rows]
    page.send("chart", title=title, headings=headings, rows=cells, bar=bar)
