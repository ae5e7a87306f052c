"""Judge each guess of a game played anywhere, as in: mastermind review 1122=1,0 1344=0,1"""

import argparse
import textwrap
from copy import copy

from mastermind.engine.rules import Rules
from mastermind.engine.solver.candidates import Candidates, codes_left
from mastermind.engine.solver.par import par
from mastermind.engine.solver.verdict import Judgement
from mastermind.menu import verdict_words
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.codes import Line
from mastermind_tools.codebreaking.history import contradiction, written
from mastermind_tools.codebreaking.reader import add_game, read_game
from mastermind_tools.options import add_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "--plain",
        action="store_true",
        help="print only a line for each guess: the guess, the codes left after it, "
        "its verdict and the device's own choice",
    )
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    rules: Rules = copy(args.rules)
    lines = read_game(rules, args.game)
    if not lines:
        example = written([(rules.code(1), 1, 0)])
        raise Problem(f"There is no game to review. Give each guess like {example}.")
    left = codes_left(rules, lines)
    if not left[-1]:
        raise Problem(contradiction(rules, lines))
    if len(lines) > rules.guesses:
        rules.guesses = len(lines) + 2  # it was played with no limit, so no guess was hurried
    for index, line in enumerate(lines):
        judged = Judgement(rules, lines, index)
        if args.plain:
            print(line[0], judged.left, judged.verdict, judged.choice.guess)
        else:
            print(f"{index + 1}. {written([line])}  {judged.verdict}")
            print(textwrap.fill(reasons(judged), 80, initial_indent="   ", subsequent_indent="   "))
    if not args.plain:
        print(f"\n{summary(rules, lines, left)}")


def reasons(judged: Judgement) -> str:
    """The other guess is named last, so that no "it" can be taken for the wrong one."""
    sentences = [verdict_words.outcome(judged)] if judged.before > 1 else []
    if judged.ignored is not None:
        sentences.append(verdict_words.ignored_clue(judged.ignored + 1))
    return " ".join([*sentences, verdict_words.comparison(judged, judged.choice.guess)])


def summary(rules: Rules, lines: list[Line], left: list[int]) -> str:
    if left[-1] > 1:
        return f"{left[-1]} codes still fit."
    code, certain = Candidates(rules, lines).example(), left.index(1)
    how = "was found by" if lines[certain][0] == code else "was certain after"
    return (
        f"The code {code} {how} guess {certain + 1}. "
        f"Par, the guesses that the device takes to find it, is {par(rules, code)}."
    )
