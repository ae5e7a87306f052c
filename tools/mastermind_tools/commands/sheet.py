"""Make the paper playing sheet: one page, which also prints well in black and white."""

import argparse

from mastermind_tools.options import add_firmware, add_language, add_paper, add_rules
from mastermind_tools.output import add_output
from mastermind_tools.paper.pen import write_pdf
from mastermind_tools.paper.sheet import TITLE, sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FILE.pdf", "the file to write")
    add_paper(parser)
    add_rules(parser)
    add_language(parser)
    add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    write_pdf(args, TITLE, lambda language: sheet(args.rules, args.paper, language))
    print(f"Wrote {args.output}, for {args.paper.title()} paper. Print one for each player.")
