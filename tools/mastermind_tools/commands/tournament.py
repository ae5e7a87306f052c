"""Play every pupil's codebreaker in a folder against every code, and rank them."""

import argparse
import time
from contextlib import closing
from functools import partial
from hashlib import sha256
from math import hypot, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from mastermind.engine.rules import Code, Rules
from mastermind_sim.errors import Problem
from mastermind_tools.classwork.files import pupils_in
from mastermind_tools.classwork.table import Table, add_class, report_on
from mastermind_tools.codebreaking.codes import all_codes
from mastermind_tools.codebreaking.pupil import Launch, PlayerProcess, pupil_games
from mastermind_tools.codebreaking.rivals import DEVICE, Game, textbook_rivals, the_device, total
from mastermind_tools.options import add_rules, add_timeout

ROUNDS = 3  # for a player whose games depend on luck. A round is a game for every code.
REPLAYED = 100  # A player has no luck if it plays this many games alike under another seed.
SURE = 3  # standard errors. Luck makes a gap this wide between equals about once in 400 times.
TOO_GOOD = 0.99  # of the device's total, which is the best possible or very nearly
MINUTES = 3  # for one round
HEADINGS = ("Place", "Player", "Total", "Luck", "Average", "Longest", "Problem")


class Result(NamedTuple):
    name: str
    total: float = 0  # guesses in a round, on average
    luck: float = 0  # how far luck may have moved the total
    longest: int = 0
    problem: str = ""  # why it is not ranked

    def beats(self, other: "Result") -> bool:
        return other.total - self.total > hypot(self.luck, other.luck)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class(parser, "player.py")
    add_timeout(parser)
    parser.add_argument(
        "--minutes",
        type=minutes,
        default=MINUTES,
        help=f"how long a player may take over all the codes (default: {MINUTES})",
    )
    add_rules(parser)


def minutes(text: str) -> float:
    if not float(text) > 0:
        raise Problem("No player can finish in no time. Give --minutes a number above 0.")
    return float(text)


def run(args: argparse.Namespace) -> None:
    players = pupils_in(args.folder, "player.py")
    judge_one = partial(judge, args, players)
    report_on(args, HEADINGS, players, judge_one, partial(ranking, rules=args.rules))


def judge(
    args: argparse.Namespace, players: dict[str, Path], name: str, launch: Launch = PlayerProcess
) -> Result:
    """Every player gets the same seeds and codes, in an order that none can know beforehand."""
    order = sha256(b"".join(file.read_bytes() for file in players.values())).hexdigest()
    codes = all_codes(args.rules)
    rounds: list[dict[Code, Game]] = []
    try:
        for seed in range(1, ROUNDS + 1):
            Random(f"{order} {seed}").shuffle(codes)
            rounds.append({})
            with closing(pupil_games(players[name], args, codes, launch, seed)) as games:
                deadline = time.monotonic() + 60 * args.minutes
                for number, game in enumerate(games, 1):
                    rounds[-1][game[-1]] = game
                    if time.monotonic() > deadline:
                        raise Problem(
                            f"{name} was stopped at game {number}, after {args.minutes:g} minutes. "
                            "Make it try fewer guesses, or allow longer with --minutes."
                        )
                    if (seed, number) == (2, REPLAYED) and rounds[1].items() <= rounds[0].items():
                        return result_of(name, rounds[:1])
    except Problem as problem:
        return Result(name, problem=f"{name} did not finish. {problem}")
    return result_of(name, rounds)


def result_of(name: str, rounds: list[dict[Code, Game]]) -> Result:
    lengths = [[len(games[code]) for code in rounds[0]] for games in rounds]
    totals = [sum(row) for row in lengths]
    spread = 0.0
    if len(rounds) > 1:
        # Dice rolled in each game show code by code. Dice rolled once, on loading, show in totals.
        spread = max(sum(map(variance, zip(*lengths, strict=True))), variance(totals))
    return Result(name, fmean(totals), SURE * sqrt(spread / len(rounds)), max(map(max, lengths)))


def unranked_if_too_good(result: Result, best: int) -> Result:
    """To do much better than the best, a player must know something of the code beforehand."""
    if result.problem or result.total + result.luck >= TOO_GOOD * best:
        return result
    return result._replace(
        problem=f"{result.name} is not ranked: key pegs alone cannot crack every code in "
        f"{result.total:.0f} guesses. Make it choose from the history, and nothing else."
    )


def ranking(results: list[Result], rules: Rules) -> Table:
    """A row under HEADINGS for each, the best first, with the rivals among them but not placed.

    A player's place is one more than the number that beat it by more than luck can explain.
    """
    rivals = the_device(rules) | textbook_rivals(rules)
    results = [unranked_if_too_good(result, total(rivals[DEVICE])) for result in results]
    finished = [result for result in results if not result.problem]
    placed = [(str(1 + sum(other.beats(one) for other in finished)), one) for one in finished]
    for name, lengths in rivals.items():
        placed.append(("", Result(name, total(lengths), 0, max(lengths))))
    placed.sort(key=lambda entry: (entry[1].total, entry[1].name.casefold()))

    codes = rules.count()
    rows = []
    for place, (name, guesses, luck, longest, _) in placed:
        figures = f"{guesses:.0f}", f"{luck:.0f}" if luck else "", f"{guesses / codes:.3f}"
        rows.append([place, name, *figures, str(longest), ""])
    rows += [["", one.name, "", "", "", "", one.problem] for one in sorted(results) if one.problem]
    return Table(HEADINGS, rows)
