"""Make the lessons into PDFs to print: a handout for pupils and a teacher's copy of each."""

import argparse
from pathlib import Path

from mastermind.engine.rules import BEGINNER, CLASSIC
from mastermind_sim.errors import Problem
from mastermind_tools.options import add_paper
from mastermind_tools.output import Output, add_output, pdf_titled
from mastermind_tools.paper.sheet import sheet
from mastermind_tools.paper.typesetter import typeset
from mastermind_tools.shipped import shipped

IS_OURS = pdf_titled("Pocket Mastermind lesson", "Pocket Mastermind playing sheet")
LESSONS = shipped("docs/lessons")
HARDWARE = shipped("hardware")
BUILDS = {"switches": "switches.md", "keypad": "breadboard.md"}
ANSWERS = "\n## Answers\n"  # all that follows is for the teacher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "DIR", "the folder to write", "mastermind-pack")
    add_paper(parser)


def run(args: argparse.Namespace) -> None:
    folder: Path = args.output
    if folder.is_file() or folder.suffix.lower() == ".pdf":
        raise Problem(f"The pack is a folder of PDFs, so {folder} will not do. Name a folder.")

    files = {folder / name: content for name, content in pack(args.paper).items()}
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    # Every file is checked before any is written.
    outputs = [Output(path, IS_OURS, args.force) for path in files]
    for output in outputs:
        output.write(files[output.path])
    print(f"Wrote the handouts in {folder / 'pupils'}, and the answers in {folder / 'teacher'}.")


def pack(paper: str) -> dict[str, bytes]:
    """Each PDF, by its path in the pack."""
    page = (LESSONS / "README.md").read_text("utf-8")
    files = {"teacher/0-teachers-page.pdf": typeset(page, LESSONS, paper, for_teacher=True)}
    for path in sorted(LESSONS.glob("[0-9]*.md")):
        text = path.read_text("utf-8")
        handout = text[: text.index(ANSWERS)]
        files[f"pupils/{path.stem}.pdf"] = typeset(handout, LESSONS, paper, for_teacher=False)
        files[f"teacher/{path.stem}-answers.pdf"] = typeset(text, LESSONS, paper, for_teacher=True)
    for rules in (BEGINNER, CLASSIC):
        files[f"pupils/1-sheet-{rules.preset()}.pdf"] = sheet(rules, paper)
    for build, name in BUILDS.items():
        guide = (HARDWARE / name).read_text("utf-8")
        files[f"pupils/2-wiring-{build}.pdf"] = typeset(guide, HARDWARE, paper, for_teacher=False)
    return files
