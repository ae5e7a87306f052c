"""Give the device's hint for a game played anywhere, as in: mastermind hint 1122=1,0 1344=0,1"""

import argparse

from mastermind.engine.solver import hint
from mastermind_tools.codebreaking.reader import add_game, read_game
from mastermind_tools.options import add_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules = args.rules
    lines, spelt = read_game(rules, args.game)
    answer = hint(rules, lines)
    assert answer, "some code fits"
    code, possible, could_win = answer
    guess = spelt(code)
    if (code, rules.rows, 0) in lines:
        print(f"The code is {guess}: guess {lines.index((code, rules.rows, 0)) + 1} cracked it.")
    elif possible == 1:
        print(f"Try {guess}. Only 1 code is still possible, and this is it.")
    elif could_win:
        print(f"Try {guess}. {possible} codes are still possible, and this is one of them.")
    else:
        print(f"Try {guess}. {possible} codes are still possible.")
        print("This guess cannot be the code, but its key pegs will narrow them down.")
