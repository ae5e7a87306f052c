"""Play every pupil's codebreaker in a folder against every code, and rank them."""

import argparse
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from mastermind.engine.rules import Code
from mastermind_sim.errors import Problem
from mastermind_tools.classwork.table import Table, is_our_csv
from mastermind_tools.classwork.terminal import CORES, add_class, print_table, pupils_in
from mastermind_tools.codebreaking.games import Game
from mastermind_tools.codebreaking.player_process import add_timeout, games_in_process
from mastermind_tools.codebreaking.progress import progress_bar
from mastermind_tools.codebreaking.tournament import (
    HEADINGS,
    MINUTES,
    Result,
    judge,
    order_for,
    ranking,
)
from mastermind_tools.options import add_rules
from mastermind_tools.output import Output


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
    output = args.csv and Output(args.csv, partial(is_our_csv, HEADINGS), args.force)
    table = ranking(judge_all(players, args), args.rules)
    show(table.rows)
    if output:
        output.write(table.as_csv())
        print(f"\nWrote {args.csv}.")


def judge_all(players: dict[str, Path], args: argparse.Namespace) -> list[Result]:
    """As many at a time as there are cores. A thread only waits for its player's process."""
    order = order_for(players.values())

    def judge_one(name: str) -> Result:
        def start(seed: int, codes: list[Code]) -> Generator[Game, None, None]:
            path = players[name]
            return games_in_process(path, args.rules, codes, args.timeout, seed=seed, quiet=True)

        result = judge(name, args.rules, start, minutes=args.minutes, order=order)
        report("Playing", 1)
        return result

    with progress_bar(len(players)) as report, ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(judge_one, players))


def show(rows: list[list[str]]) -> None:
    print_table(Table(HEADINGS, rows))


def is_lucky(rows: list[list[str]]) -> bool:
    return "Luck" in Table(HEADINGS, rows).shown().headings


def show_notes(rows: list[list[str]]) -> None:
    for note in Table(HEADINGS, rows).notes():
        print(f"\n{note}")
