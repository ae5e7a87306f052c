"""Measure speed and memory on the emulated Pico, beside baselines. It takes minutes."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from rich.console import Console

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.runtime import find_runtime
from mastermind_tools.bench import baselines, browser, commands, play, solver
from mastermind_tools.bench.figure import table
from mastermind_tools.bench.rig import Subject, flashed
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
    parts = {part: measure for part, (measure, _) in PARTS.items() if part in (args.parts or PARTS)}
    Firmware(args.firmware).files()
    find_runtime()

    with Console(stderr=True).status("Measuring"), ProcessPoolExecutor() as pool:
        on_board = {*parts} - {"baselines", *BY_THE_WALL_CLOCK}
        subject = flashed(args.firmware) if on_board else Subject(args.firmware, b"")
        emulated = [part for part in parts if part not in BY_THE_WALL_CLOCK]
        jobs = {part: pool.submit(parts[part], subject, args.seed) for part in emulated}
        results = {part: job.result() for part, job in jobs.items()}
        for part, measure in parts.items():
            if part in BY_THE_WALL_CLOCK:  # last and alone
                try:
                    results[part] = measure(subject, args.seed)
                except Problem as problem:  # which must not cost the figures that are in hand
                    if args.parts == [part]:
                        raise
                    print(f"Left out '{part}'. {problem}", file=sys.stderr)

    for part, figures in results.items():
        Console().print(table(PARTS[part][1], figures))
    missed = [figure.what for part in results.values() for figure in part if not figure.holds]
    if missed:
        raise Problem(f"Over budget: {'; '.join(missed)}.")
