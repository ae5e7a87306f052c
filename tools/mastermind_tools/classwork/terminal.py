"""What the commands `mark` and `tournament` share."""

import argparse
import os
import sys
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

import rich.table
from rich.console import Console

from mastermind_tools.classwork.files import handed_in
from mastermind_tools.classwork.table import Table, is_our_csv, printable
from mastermind_tools.codebreaking.progress import progress_bar
from mastermind_tools.install.wording import listing
from mastermind_tools.output import Output, add_force

T = TypeVar("T")
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def add_class(parser: argparse.ArgumentParser, usual: str) -> None:
    holds = f"holds a .py file for each pupil, or a folder for each with a {usual} in it"
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=holds)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write the table to a file")
    add_force(parser)


def pupils_in(folder: Path, usual: str) -> dict[str, Path]:
    files, others = handed_in(folder, usual)
    if others:
        names = printable(listing(others, len(others)))
        print(f"Left out, as not a .py file or a folder with a {usual}: {names}.", file=sys.stderr)
    return files


def for_each(names: Collection[str], job: Callable[[str], T]) -> list[T]:
    """As many pupils at a time as there are cores. A thread only waits for its pupil's process."""
    results = []
    with progress_bar(len(names)) as report, ThreadPoolExecutor(CORES) as pool:
        for result in pool.map(job, names):
            results.append(result)
            report("Pupils", 1)
    return results


def report_on(args: argparse.Namespace, headings: Sequence[str], work: Callable[[], Table]) -> None:
    """Prints the table that the work gives, and writes it if --csv asks."""
    output = args.csv and Output(args.csv, partial(is_our_csv, headings), args.force)
    table = work()
    print_table(table)
    if output:
        output.write(table.as_csv())
        print(f"\nWrote {args.csv}.")


def print_table(table: Table) -> None:
    headings, rows = table.shown()
    drawn = rich.table.Table(box=None, pad_edge=False)
    for heading in headings:
        side = "left" if heading in ("Player", "Pupil") else "right"
        drawn.add_column(heading, justify=side, overflow="fold")
    for row in rows:
        drawn.add_row(*row, style="" if row[0] else "blue")  # a rival has no place
    Console(highlight=False, markup=False, emoji=False).print(drawn)
    for note in table.notes():
        print(f"\n{note}")
