"""Judges a class, and gives its results as a table, for a screen or a spreadsheet."""

import argparse
import csv
import io
import os
import re
import sys
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mastermind_tools.console import print_table, progress_bar
from mastermind_tools.output import Output, add_force
from mastermind_tools.wording import printable

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Table(NamedTuple):
    """The last column is the pupil's problem, if any: sentences that name the pupil's file."""

    headings: Sequence[str]
    rows: list[list[str]]

    def show(self) -> None:
        """Prints it without its empty columns, and with the problems below."""
        columns = [at for at in range(len(self.headings) - 1) if any(row[at] for row in self.rows)]
        cells = [[printable(row[at]) for at in columns] for row in self.rows]
        headings = [self.headings[at] for at in columns]
        rivals = [not (place or problem) for place, *_, problem in self.rows]
        print_table(headings, cells, blue=rivals)
        if "Luck" in headings:
            print("\nLuck is how far chance may have moved a total. It decides no place.")
        for problem in filter(None, (row[-1] for row in self.rows)):
            print(f"\n{printable(problem)}")

    def as_csv(self) -> bytes:
        """With a byte-order mark, without which Excel garbles accents."""
        text = io.StringIO()
        # A spreadsheet that saves the file drops these quotes, so the file is then the teacher's.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerow(self.headings)
        csv.writer(text).writerows(map(not_a_formula, row) for row in self.rows)
        return text.getvalue().encode("utf-8-sig")


def is_our_csv(headings: Sequence[str], content: bytes) -> bool:
    """Not if somebody has saved it from a spreadsheet, or added a line in an editor."""
    if not content.startswith(Table(headings, []).as_csv()):
        return False
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig", "replace"), newline="")))[1:]
    whole = all(len(row) == len(headings) for row in rows)
    return whole and content == Table(headings, rows).as_csv()


def not_a_formula(cell: str) -> str:
    """An apostrophe keeps a cell as text. In some countries, ; starts another cell."""
    return re.sub(r"(^|;)(?= *[-=+@])", r"\1'", printable(cell))


def add_class(parser: argparse.ArgumentParser, usual: str) -> None:
    holds = f"holds a .py file for each pupil, or a folder for each with a {usual} in it"
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=holds)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write the table to a file")
    add_force(parser)


def report_on(
    args: argparse.Namespace,
    headings: Sequence[str],
    pupils: Collection[str],
    judge: Callable[[str], Any],
    tabulate: Callable[[list], Table],
) -> None:
    """Judges a pupil on each core, prints the table of results, and writes it if --csv asks."""
    output = args.csv and Output(args.csv, partial(is_our_csv, headings), args.force)
    results = []
    # Threads will do, as each only waits for its pupil's process.
    with progress_bar(len(pupils)) as report, ThreadPoolExecutor(CORES) as pool:
        for result in pool.map(judge, pupils):
            results.append(result)
            report("Pupils", 1)
    table = tabulate(results)
    table.show()
    if output:
        output.write(table.as_csv())
        print(f"\nWrote {args.csv}.")
