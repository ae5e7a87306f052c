"""One row of the benchmark, and a table of them."""

from statistics import median
from typing import NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text


class Figure(NamedTuple):
    what: str
    unit: str
    samples: list[float]
    budget: float | None = None  # for the worst sample
    usual: float | None = None  # the budget for the median

    @property
    def holds(self) -> bool:
        usually = self.usual is None or median(self.samples) <= self.usual
        return usually and (self.budget is None or max(self.samples) <= self.budget)

    def text(self, value: float) -> str:
        return f"{value:,.{0 if value >= 100 else 2 if value < 20 else 1}f} {self.unit}"


def table(title: str, figures: list[Figure]) -> Table:
    rows = Table("What", "Median", "Worst", "Budget", title=title, box=box.SIMPLE_HEAD)
    for figure in figures:
        rows.add_row(
            Text(figure.what),
            figure.text(median(figure.samples)),
            Text(figure.text(max(figure.samples)), "" if figure.holds else "bold red"),
            ", ".join(f"{it:g}" for it in (figure.usual, figure.budget) if it is not None),
        )
    return rows
