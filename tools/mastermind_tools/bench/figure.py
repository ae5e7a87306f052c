"""One row of the benchmark, and a table of them."""

from dataclasses import dataclass
from statistics import median

from rich import box
from rich.table import Table
from rich.text import Text


@dataclass
class Figure:
    what: str
    unit: str
    samples: list[float]
    budget: float | None = None  # for the worst sample
    baseline: str = ""  # the `what` of the row to compare with
    note: str = ""
    usual: float | None = None  # the budget for the median

    @property
    def worst(self) -> float:
        return max(self.samples)

    @property
    def median(self) -> float:
        return median(self.samples)

    @property
    def holds(self) -> bool:
        usually = self.usual is None or self.median <= self.usual
        return usually and (self.budget is None or self.worst <= self.budget)

    def text(self, value: float) -> str:
        return f"{value:,.{0 if value >= 100 else 2 if value < 20 else 1}f} {self.unit}"


def table(title: str, figures: list[Figure], baselines: list[Figure]) -> Table:
    rows = Table("What", title=title, title_justify="left", box=box.SIMPLE_HEAD)
    for heading in ("Median", "Worst", "Budget", "Baseline"):
        rows.add_column(heading, justify="right", no_wrap=True)
    beside = {baseline.what: baseline.text(baseline.worst) for baseline in baselines}
    for figure in figures:
        # A budgeted figure's note says where the worst was, which matters only if it is too slow.
        noted = figure.note and (figure.budget is None or not figure.holds)
        rows.add_row(
            Text(f"{figure.what} ({figure.note})" if noted else figure.what),
            figure.text(figure.median) if len(figure.samples) > 1 else "",
            Text(figure.text(figure.worst), "" if figure.holds else "bold red"),
            ", ".join(f"{it:g}" for it in (figure.usual, figure.budget) if it is not None),
            beside.get(figure.baseline, ""),
        )
    return rows
