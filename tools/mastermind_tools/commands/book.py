"""Search for the codebreaker's book of best guesses, for every rule set.

If the search is stopped, the same command carries on from where it was.
"""

import argparse
import json
from importlib.util import find_spec
from pathlib import Path

from mastermind.engine.solver import BOOK
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.codes import name_of, rule_sets
from mastermind_tools.output import Output, add_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FILE", "the book; FILE.progress holds unfinished work", "book.bin")


def run(args: argparse.Namespace) -> None:
    if not find_spec("numba"):
        raise Problem("The search needs numba. Install it with 'pip install numba'.")
    from mastermind_tools.codebreaking.book_file import chapter

    # The search always gives the same bytes, so its earlier output is the firmware's own book.
    had = Path(BOOK).read_bytes() if Path(BOOK).exists() else b""
    output = Output(args.output, lambda content: content == had, args.force)
    progress = Output(Path(f"{args.output}.progress"), is_progress, args.force)
    kept = progress.path.read_bytes() if progress.path.exists() else b""
    chapters: dict[str, str] = json.loads(kept) if is_progress(kept) else {}
    for number, rules in enumerate(rule_sets(), 1):
        if name_of(rules) not in chapters:
            print(f"Searching {name_of(rules)}, {number} of {len(rule_sets())}.", flush=True)
            chapters[name_of(rules)] = chapter(rules).hex()
            progress.write(json.dumps(chapters).encode())
    data = bytes.fromhex("".join(chapters.values()))
    output.write(data)
    progress.path.unlink()
    comparison = "the same as" if data == had else "different from"
    print(f"Wrote {args.output}: {len(data)} bytes, {comparison} the book that the firmware had.")


def is_progress(content: bytes) -> bool:
    return content.startswith(f'{{"{name_of(rule_sets()[0])}": '.encode())
