"""List puzzle numbers and their answers. Without options it gives 20, the same ones every time.
A number has another answer under other rules."""

import argparse
from collections import Counter
from itertools import product

from mastermind.engine.puzzle import next_number, puzzle_code
from mastermind.engine.rules import Rules
from mastermind_sim.errors import Problem
from mastermind_tools.options import add_rules
from mastermind_tools.paper.words import colours, describe

NUMBERS = ["".join(digits) for digits in product("123456", repeat=5)]
USUAL_COUNT = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "numbers", nargs="*", metavar="NUMBER", help="these puzzles: five digits, each 1 to 6"
    )
    parser.add_argument(
        "--count", type=int, metavar="N", help="this many; a longer list begins with the shorter"
    )
    parser.add_argument("--all", action="store_true", help=f"all {len(NUMBERS)}, in order")
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules: Rules = args.rules
    numbers = chosen(args)
    width = max(rules.rows, 4) + 2
    print(f"{describe(rules)}\n\nPuzzle  {'Code':<{width}}Colours")
    for number in numbers:
        code = puzzle_code(rules, number)
        print(f"{number:<8}{code:<{width}}{' '.join(colours(code))}")


def chosen(args: argparse.Namespace) -> list[str]:
    if bool(args.numbers) + args.all + (args.count is not None) > 1:
        raise Problem("Give only one of puzzle numbers, --count and --all.")
    if args.all:
        return NUMBERS
    for number in args.numbers:
        if number not in NUMBERS:
            raise Problem(
                f"'{number}' is not a puzzle number. "
                "Use five digits, each 1 to 6, or --count for a number of puzzles."
            )
    count = USUAL_COUNT if args.count is None else args.count
    if not 1 <= count <= len(NUMBERS):
        raise Problem(f"Cannot list {count} puzzles. Give a count from 1 to {len(NUMBERS)}.")
    return args.numbers or varied(args.rules)[:count]


def varied(rules: Rules) -> list[str]:
    """Every number, in a mixed order in which no code comes again until all have had a turn."""
    uses: Counter[str] = Counter()
    turn, number = {}, NUMBERS[0]
    for _ in NUMBERS:
        number = next_number(number)
        code = puzzle_code(rules, number)
        uses[code] += 1
        turn[number] = uses[code]
    return sorted(turn, key=turn.__getitem__)
