"""Play every code with the device's codebreaker, or with yours, and chart the guesses needed."""

import argparse
from collections.abc import Callable
from pathlib import Path

from mastermind.engine.rules import Rules
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking import rivals
from mastermind_tools.codebreaking.codes import all_codes, legal_guesses
from mastermind_tools.codebreaking.pupil import Launch, PlayerProcess, pupil_games
from mastermind_tools.codebreaking.rivals import Game, Lengths, device, play_all, total
from mastermind_tools.console import print_table, progress_bar
from mastermind_tools.options import add_rules, add_timeout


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


def show_chart(players: dict[str, Lengths], rivals: dict[str, Lengths]) -> None:
    """The lengths of each player's games, then everyone's totals, the best first."""
    for name, lengths in players.items():
        print(
            f"{name} cracked all {lengths.total()} codes in {total(lengths)} guesses, "
            f"and never needed more than {max(lengths)}.\n"
        )
        spread = [(length, lengths[length]) for length in range(1, max(lengths) + 1)]
        print_table(["Guesses", "Codes"], spread, bar="Codes")
        print()
    ranked = sorted([*players.items(), *rivals.items()], key=lambda player: total(player[1]))
    league = [(name, total(it), f"{total(it) / it.total():.3f}", max(it)) for name, it in ranked]
    blue = [row[0] not in players for row in league]
    print_table(["Player", "Total", "Average", "Longest"], league, blue, bar="Total")


def run(
    args: argparse.Namespace, launch: Launch = PlayerProcess, progress: Callable = progress_bar
) -> None:
    """The browser has its own ways to `launch` a player, and to show progress."""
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
        runs[name] = pupil_games(file, args, codes, launch)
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

    others = rivals.textbook_rivals(rules) | (rivals.the_device(rules) if files else {})
    opening = f" from {args.opening}" if args.opening else ""
    show_chart({name + opening: rivals.lengths_of(it) for name, it in played.items()}, others)
