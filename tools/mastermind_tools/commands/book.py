"""Search for the codebreaker's book of best guesses, for every rule set.

If the search is stopped, the same command carries on from where it was.
"""

import argparse
from importlib.util import find_spec
from pathlib import Path

from mastermind.engine.solver import book
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.book_file import chapter
from mastermind_tools.codebreaking.codes import name_of, rule_sets
from mastermind_tools.output import Output, add_force


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("book.bin"),
        metavar="FILE",
        help="where to write the book (default: book.bin); FILE.progress holds unfinished work",
    )
    add_force(parser)


def run(args: argparse.Namespace) -> None:
    if not find_spec("numba"):
        raise Problem("The search needs numba. Install it with 'pip install numba'.")
    output: Path = args.output
    if output.is_dir() or not output.parent.is_dir():
        raise Problem(f"Cannot write the book to {output}. Name a file in a folder that exists.")
    # The search always gives the same bytes, so its earlier output is the firmware's own book.
    shipped = Path(book.PATH)
    had = shipped.read_bytes() if shipped.exists() else b""
    book_file = Output(output, lambda content: content == had, args.force)
    progress = output.with_name(output.name + ".progress")
    Output(progress, lambda content: content.startswith(b'\n["'), args.force)

    from rich.console import Console
    from rich.table import Table

    from mastermind_tools.codebreaking.book_search import Chapter, Notebook, work_in
    from mastermind_tools.codebreaking.progress import progress_bar

    notebook = Notebook(progress)
    if notebook.plans:
        print(f"Carrying on, with {len(notebook.plans)} branches already searched.")
    table = Table("Rules", "Opening: total guesses/longest game", box=None)
    data = b""
    with progress_bar(sum(map(work_in, rule_sets()))) as report:
        for rules in rule_sets():
            plans = Chapter(rules, notebook, report).plans()
            data += chapter(rules, plans)
            results = (f"{plan.guess}: {plan.total}/{plan.longest}" for plan in plans)
            table.add_row(name_of(rules), "  ".join(results))
    book_file.write(data)
    notebook.path.unlink()
    Console().print(table)
    comparison = "the same as" if data == had else "different from"
    print(f"Wrote {output}: {len(data)} bytes, {comparison} the book that the firmware had.")
