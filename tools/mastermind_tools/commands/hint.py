"""Give the device's hint for a game played anywhere, as in: mastermind hint 1122=1,0 1344=0,1"""

import argparse

from mastermind.engine.rules import Rules
from mastermind.engine.solver import hint
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.history import contradiction
from mastermind_tools.codebreaking.reader import add_game, game_text
from mastermind_tools.codebreaking.reader.guesses import read_guesses, spelt_as_in
from mastermind_tools.options import add_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules: Rules = args.rules
    text = game_text(args.game)
    lines = read_guesses(rules, text)
    answer = hint(rules, lines)
    if answer is None:
        raise Problem(contradiction(rules, lines))
    code, possible, could_win = answer
    guess = spelt_as_in(rules, text, code)
    if (code, rules.rows, 0) in lines:
        print(f"The code is {guess}: guess {lines.index((code, rules.rows, 0)) + 1} cracked it.")
    elif possible == 1:
        print(f"Try {guess}. Only 1 code is still possible, and this is it.")
    elif could_win:
        print(f"Try {guess}. {possible} codes are still possible, and this is one of them.")
    else:
        print(f"Try {guess}. {possible} codes are still possible.")
        print("This guess cannot be the code, but its key pegs will narrow them down.")
