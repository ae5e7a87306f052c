"""Play every code with the device's codebreaker, or with yours, and chart the guesses needed."""

import argparse
from collections.abc import Callable
from pathlib import Path

from mastermind.engine.rules import Rules
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking import chart, rivals
from mastermind_tools.codebreaking.codes import all_codes, legal_guesses
from mastermind_tools.codebreaking.games import Game, device, play_all
from mastermind_tools.codebreaking.player_process import add_timeout, games_in_process
from mastermind_tools.codebreaking.progress import progress_bar
from mastermind_tools.options import add_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--opening", metavar="GUESS", help="start every game with this guess")
    parser.add_argument(
        "--player",
        type=Path,
        action="append",
        default=[],
        metavar="FILE.py",
        help="use this file's next_guess(history), which gets a list of (guess, black, white) "
        'and returns a guess such as "1122"; repeat it to compare several files',
    )
    add_timeout(parser)
    parser.add_argument(
        "--games", action="store_true", help="print only each game's guesses, the code last"
    )
    add_rules(parser)


def run(
    args: argparse.Namespace,
    start: Callable = games_in_process,
    progress: Callable = progress_bar,
    show: Callable = chart.show,
) -> None:
    """The browser has its own ways to `start` a player, and to show progress and the chart."""
    rules: Rules = args.rules
    codes = all_codes(rules)
    if args.opening is not None and args.opening not in codes:
        raise Problem(f"'{args.opening}' cannot be the opening. Give {legal_guesses(rules)}.")
    files: list[Path] = list(dict.fromkeys(args.player))
    if args.games and len(files) > 1:
        raise Problem("--games lists the games of one player. Give --player only once.")
    runs = {} if files else {rivals.DEVICE: play_all(rules, device(rules), args.opening)}
    for file in files:
        if not file.is_file():
            raise Problem(f"There is no file {file}. Name one that has next_guess(history).")
        name = file.name if len({it.name for it in files}) == len(files) else str(file)
        runs[name] = start(file, rules, codes, args.timeout, opening=args.opening)
    played: dict[str, list[Game]] = {name: [] for name in runs}
    with progress(len(codes) * len(runs)) as report:
        for name, games in runs.items():
            for game in games:
                played[name].append(game)
                report(f"Code {game[-1]}", 1)
    if args.games:
        (games,) = played.values()
        print("\n".join(" ".join(game) for game in sorted(games, key=lambda game: game[-1])))
        return

    others = rivals.textbook_rivals(rules)
    if files:
        others[rivals.DEVICE] = rivals.devices_lengths(rules)
    opening = f" from {args.opening}" if args.opening else ""
    show({name + opening: rivals.lengths_of(games) for name, games in played.items()}, others)
