"""Measure speed and memory on the emulated Pico, beside baselines. It takes minutes."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from rich.console import Console

from mastermind_sim.errors import Problem
from mastermind_tools.bench import baselines, browser, commands, play, solver
from mastermind_tools.bench.rig import Subject, flashed
from mastermind_tools.console import print_table
from mastermind_tools.options import add_firmware

PARTS = {
    "keys": (play.measure_keys, "A solo game (emulated)"),
    "screens": (play.measure_screens, "Every other screen change (emulated)"),
    "hints": (solver.measure_hints, "The solver in a solo game (emulated)"),
    "games": (play.measure_games, "A long run of games (emulated)"),
    "makers": (play.measure_makers, "An add-on (emulated)"),
    "baselines": (baselines.measure, "Baselines (emulated)"),
    "commands": (commands.measure, "Commands (this machine)"),
    "browser": (browser.measure, "The browser version (this machine, in Chromium)"),
}
BY_THE_WALL_CLOCK = ("commands", "browser")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these: {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=1, help="picks the random games")
    add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    for part in args.parts:
        if part not in PARTS:
            raise Problem(f"The benchmark has no part '{part}'. Choose from {', '.join(PARTS)}.")
    parts = [part for part in PARTS if part in (args.parts or PARTS)]
    on_board = {*parts} - {"baselines", *BY_THE_WALL_CLOCK}
    subject = flashed(args.firmware) if on_board else Subject(args.firmware, b"")
    missed, console = [], Console()
    with console.status("Measuring"), ProcessPoolExecutor() as pool:
        emulated = [part for part in parts if part not in BY_THE_WALL_CLOCK]
        jobs = {part: pool.submit(PARTS[part][0], subject, args.seed) for part in emulated}
        for part in parts:  # those timed by the wall clock come last, and so run alone
            measure, title = PARTS[part]
            figures = jobs[part].result() if part in jobs else measure(subject, args.seed)
            print_table([title, "Median", "Worst", "Budget"], [it.row() for it in figures])
            missed += [figure.what for figure in figures if not figure.holds]
    if missed:
        raise Problem(f"Over budget: {'; '.join(missed)}.")
