"""Progress bars and tables, for a terminal."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from math import ceil

from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str, int], None]]:
    """Gives a function to call with what was just finished and how much of the total it was."""
    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=total)
        yield lambda name, amount: progress.update(task, description=name, advance=amount)


def print_table(
    headings: Sequence[str], rows: Sequence[Sequence], blue: Sequence[bool] = (), bar: str = ""
) -> None:
    """`blue` tells which rows are a rival's. The column with the heading `bar` gets a bar too."""
    console = Console(highlight=False, markup=False, emoji=False)
    table = Table(box=None, pad_edge=False, row_styles=["blue" if it else "" for it in blue])
    for heading in headings:
        side = "left" if heading in ("Player", "Pupil", "Guesses") else "right"
        table.add_column(heading, justify=side, overflow="fold")
    block = "#" if console.options.ascii_only else "█"
    width = max(10, min(30, console.width - 52))
    for row, is_rival in zip_longest(rows, blue):
        cells: list[str | Text] = [*map(str, row)]
        if bar:
            at = headings.index(bar)
            length = ceil(width * row[at] / max(it[at] for it in rows))
            cells.append(Text(block * length, "" if is_rival else "green", overflow="crop"))
        table.add_row(*cells)
    console.print(table)
