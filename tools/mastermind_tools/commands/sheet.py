"""Make the paper playing sheet: one page, which also prints well in black and white."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.options import add_firmware, add_language, add_paper, add_rules
from mastermind_tools.output import Output, add_output, pdf_titled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FILE.pdf", "the file to write")
    add_paper(parser)
    add_rules(parser)
    add_language(parser)
    add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    path: Path = args.output
    if path.suffix.lower() != ".pdf" and not path.is_dir():
        raise Problem(f"The sheet is a PDF, so {path} will not do. End its name with .pdf.")
    output = Output(path, pdf_titled("Pocket Mastermind playing sheet"), args.force)

    from mastermind_tools.sheet.page import sheet
    from mastermind_tools.sheet.pen import speaking

    with speaking(Firmware(args.firmware), args.language) as language:
        output.write(sheet(args.rules, args.paper, language))
    print(f"Wrote {path}, for {args.paper.title()} paper. Print one for each player.")
