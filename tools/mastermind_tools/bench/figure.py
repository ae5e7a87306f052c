"""One row of the benchmark, and a table of them."""

from statistics import median
from typing import NamedTuple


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

    def row(self) -> list[str]:
        budgets = ", ".join(f"{it:g}" for it in (self.usual, self.budget) if it is not None)
        return [self.what, self.text(median(self.samples)), self.text(max(self.samples)), budgets]
