"""Make the paper playing sheet: one page, which also prints well in black and white."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_tools.options import add_rules

PAPERS = ("a4", "letter")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.pdf", help="the file to write"
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="the size (default: a4)"
    )
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    output: Path = args.output
    if output.is_dir():
        raise Problem(f"{output} is a folder. Name a file, such as {output / 'sheet.pdf'}.")
    if output.suffix.lower() != ".pdf":
        raise Problem(f"The sheet is a PDF, so {output} will not do. End its name with .pdf.")
    if not output.parent.is_dir():
        raise Problem(f"There is no folder {output.parent}. Make it, or name another.")

    from mastermind_tools.sheet.page import sheet

    try:
        output.write_bytes(sheet(args.rules, args.paper))
    except PermissionError:
        raise Problem(
            f"Cannot write {output}. Close it if it is open in a viewer, or name another file."
        ) from None
    print(f"Wrote {output}, for {args.paper.title()} paper. Print one for each player.")
