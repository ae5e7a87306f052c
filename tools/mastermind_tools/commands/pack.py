"""Make the lessons into PDFs to print: a handout for pupils and a teacher's copy of each."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_tools.options import add_paper
from mastermind_tools.output import Output, add_output, pdf_titled

IS_OURS = pdf_titled("Pocket Mastermind lesson", "Pocket Mastermind playing sheet")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "DIR", "the folder to write", "mastermind-pack")
    add_paper(parser)


def run(args: argparse.Namespace) -> None:
    folder: Path = args.output
    if folder.is_file() or folder.suffix.lower() == ".pdf":
        raise Problem(f"The pack is a folder of PDFs, so {folder} will not do. Name a folder.")

    from mastermind_tools.pack.lessons import pack

    files = {folder / name: content for name, content in pack(args.paper).items()}
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    # Every file is checked before any is written.
    outputs = [Output(path, IS_OURS, args.force) for path in files]
    for output in outputs:
        output.write(files[output.path])
    print(f"Wrote the handouts in {folder / 'pupils'}, and the answers in {folder / 'teacher'}.")
