"""Play every pupil's codebreaker in a folder against every code, and rank them."""

import argparse
from collections.abc import Generator

from mastermind.engine.rules import Code
from mastermind_sim.errors import Problem
from mastermind_tools.classwork.terminal import add_class, for_each, pupils_in, report_on
from mastermind_tools.codebreaking.games import Game
from mastermind_tools.codebreaking.player_process import add_timeout, games_in_process
from mastermind_tools.codebreaking.tournament import (
    HEADINGS,
    MINUTES,
    Result,
    judge,
    order_for,
    ranking,
)
from mastermind_tools.options import add_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class(parser, "player.py")
    add_timeout(parser)
    parser.add_argument(
        "--minutes",
        type=float,
        default=MINUTES,
        help=f"how long a player may take over all the codes (default: {MINUTES})",
    )
    add_rules(parser)


def run(args: argparse.Namespace) -> None:
    if not args.minutes > 0:
        raise Problem("No player can finish in no time. Give --minutes a number above 0.")
    players = pupils_in(args.folder, "player.py")
    order = order_for(players.values())

    def play(name: str) -> Result:
        def start(seed: int, codes: list[Code]) -> Generator[Game, None, None]:
            path = players[name]
            return games_in_process(path, args.rules, codes, args.timeout, seed=seed, quiet=True)

        return judge(name, args.rules, start, args.minutes, order)

    report_on(args, HEADINGS, lambda: ranking(for_each(players, play), args.rules))
