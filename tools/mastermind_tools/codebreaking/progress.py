"""A progress bar that keeps out of the way of a command's output."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str, int], None]]:
    """Gives a function to call with what was just finished and how much of the total it was."""
    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=total)
        yield lambda name, amount: progress.update(task, description=name, advance=amount)
