"""List the device's riddles with their answers, or print them as worksheets. In a riddle, exactly
one code fits the clues. Without options it gives twelve, from gentle to fiendish."""

import argparse
from pathlib import Path

from mastermind.engine.riddle import COUNT, LEVELS, PER_LEVEL, Riddle, numbers_of
from mastermind.modes.riddle import LEVEL_NAMES
from mastermind_sim.errors import Problem
from mastermind_sim.game.saves import riddle_number
from mastermind_tools.codebreaking.codes import written
from mastermind_tools.options import add_firmware, add_language, add_paper
from mastermind_tools.output import add_force

USUAL = (3, 3, 2, 2, 2)  # how many to give of each level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("numbers", nargs="*", metavar="NUMBER", help=f"these: 1 to {COUNT}")
    parser.add_argument("--all", action="store_true", help=f"all {COUNT}, or all of the level")
    parser.add_argument(
        "--level", type=level_named, metavar="L", help="1 to 5, or " + ", ".join(LEVEL_NAMES)
    )
    parser.add_argument(
        "--plain", action="store_true", help="a line for each: number, level, clues and code"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.pdf", help="write worksheets, answers last"
    )
    add_paper(parser)
    add_language(parser)
    add_firmware(parser)
    add_force(parser)


def level_named(text: str) -> int:
    for level, name in enumerate(LEVEL_NAMES, 1):
        if text.strip().lower() in (str(level), name.lower()):
            return level
    raise Problem(f"There is no level '{text}'. Use 1 to {LEVELS}, or {', '.join(LEVEL_NAMES)}.")


def run(args: argparse.Namespace) -> None:
    if args.language and not args.output:
        raise Problem("--language is for the worksheets. Add -o FILE.pdf, or leave it out.")
    riddles = [Riddle(number) for number in chosen(args)]
    if args.output:
        write_worksheets(riddles, args)
    if args.plain:
        for riddle in riddles:
            print(riddle.number, riddle.level, written(riddle.clues), riddle.code)
    elif not args.output:
        print("1122=1,0 is a guess with 1 peg in the right place, and 0 in a wrong place.\n")
        print("Riddle  Level       Code  Clues")
        for riddle in riddles:
            level = f"{riddle.level} {LEVEL_NAMES[riddle.level - 1]}"
            print(f"{riddle.number:<8}{level:<12}{riddle.code:<6}{written(riddle.clues)}")
        if not (args.all or args.numbers):
            print(f"\nEach level has {PER_LEVEL}. --all lists them, and -o FILE.pdf prints them.")


def chosen(args: argparse.Namespace) -> list[int]:
    if args.numbers and (args.all or args.level):
        raise Problem("Give riddle numbers, or else --all and --level, but not both.")
    if args.numbers:
        return list(dict.fromkeys(map(riddle_number, args.numbers)))
    if args.level:
        return numbers_of(args.level) if args.all else spread(args.level, sum(USUAL))
    if args.all:
        return list(range(1, COUNT + 1))
    return [it for level, count in enumerate(USUAL, 1) for it in spread(level, count)]


def spread(level: int, count: int) -> list[int]:
    """So many riddles from all through a level, the easiest first."""
    step = PER_LEVEL // count
    return numbers_of(level)[step // 2 :: step][:count]


def write_worksheets(riddles: list[Riddle], args: argparse.Namespace) -> None:
    from mastermind_tools.paper.pen import write_pdf
    from mastermind_tools.paper.worksheets import PER_PAGE, TITLE, worksheets

    write_pdf(args, TITLE, lambda language: worksheets(riddles, args.paper, language))
    if not args.plain:
        paper, answers = args.paper.title(), -(-len(riddles) // PER_PAGE) + 1
        print(f"Wrote {args.output}, for {paper} paper. The answers start on page {answers}.")
