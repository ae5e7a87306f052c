"""Judge each guess of a game played anywhere, as in: mastermind review 1122=1,0 1344=0,1"""

import argparse
import textwrap
from collections.abc import Callable
from copy import copy

from mastermind.engine.rules import Rules
from mastermind.engine.solver.candidates import Candidates
from mastermind.engine.solver.survey import codes_left, par
from mastermind.engine.solver.verdict import Judgement
from mastermind.menu import verdict_words
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.codes import Line, written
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
    lines, spelt = read_game(rules, args.game)
    if not lines:
        example = written([(rules.code(1), 1, 0)])
        raise Problem(f"There is no game to review. Give each guess like {example}.")
    if len(lines) > rules.guesses:
        rules.guesses = len(lines) + 2  # it was played with no limit, so no guess was hurried
    for index, line in enumerate(lines):
        judged = Judgement(rules, lines, index)
        if args.plain:
            print(line[0], judged.left, judged.verdict, judged.choice.guess)
        else:
            print(f"{index + 1}. {written([line])}  {judged.verdict}  {verdict_words.cost(judged)}")
            words = reasons(judged, line, spelt)
            print(textwrap.fill(words, 80, initial_indent="   ", subsequent_indent="   "))
    if not args.plain:
        print(f"\n{summary(rules, lines)}")


def reasons(judged: Judgement, line: Line, spelt: Callable[[str], str]) -> str:
    numbers = range(1, len(judged.earlier) + 1)
    sentences = [verdict_words.comparison(judged, numbers, spelt).rstrip(".") + "."]
    if judged.before > 1 and judged.won:
        sentences.append(verdict_words.outcome(judged))
    elif judged.before > 1:
        codes = ", ".join(map(spelt, verdict_words.codes_after(judged, line)))
        sentences.append(f"The answer left {judged.left} of {judged.before} codes")
        sentences[-1] += f": {codes}." if codes else "."
    return " ".join([*sentences, verdict_words.luck(judged)])


def summary(rules: Rules, lines: list[Line]) -> str:
    left = codes_left(rules, lines)
    if left[-1] > 1:
        return f"{left[-1]} codes still fit."
    code, certain = Candidates(rules, lines).example(), left.index(1)
    how = "was found by" if lines[certain][0] == code else "was certain after"
    return (
        f"The code {code} {how} guess {certain + 1}. "
        f"Par, the guesses that the device takes to find it, is {par(rules, code)}."
    )
