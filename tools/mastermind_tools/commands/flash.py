"""Installs the game on a Pico that has MicroPython, and restarts it. An edited config.py and the
saves are kept, and any file of yours that is in the way is backed up first."""

import argparse
import sys
from multiprocessing.pool import ThreadPool

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools import options
from mastermind_tools.install import ports
from mastermind_tools.install.flashing import Installer
from mastermind_tools.install.wording import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        action="append",
        default=[],
        help="the board's port, in any form that mpremote takes; repeat it for several boards",
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="every Pico that is plugged in, side by side (with --port, only those named)",
    )
    parser.add_argument("--source", action="store_true", help="copy .py files, not precompiled")
    parser.add_argument(
        "--fresh",
        action="store_true",
        help="back up all that is not the game's, saves and config.py too, and then remove it",
    )
    options.add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    installer = Installer(Firmware(args.firmware), args.source, args.fresh)
    if args.all or len(args.port) > 1:
        flash_many(installer, args.port)
        return
    port = ports.resolve(args.port[0] if args.port else "auto")
    with progress_bars() as bars:
        flash_one(installer, port, bars)


def flash_many(installer: Installer, named: list[str]) -> None:
    chosen = list(dict.fromkeys(named)) or ports.picos()
    if not chosen:
        raise ports.no_pico()
    failures = {} if named else ports.unready_picos()
    total = len(chosen) + len(failures)

    def attempt(port: str) -> None:
        try:
            flash_one(installer, ports.resolve(port), bars)
        except (Problem, OSError) as problem:
            failures[port] = str(problem)

    # This pool's threads end with the program, so Ctrl-C does not wait for thirty boards.
    with progress_bars() as bars, ThreadPool(len(chosen)) as pool:
        pool.map(attempt, chosen, chunksize=1)
    sys.stdout.flush()
    for place, failure in sorted(failures.items()):
        print(f"{place}: FAILED. {failure}", file=sys.stderr)
    what = "game" if installer.firmware.is_game else "program"
    summary = f"The {what} is on {total - len(failures)} of {count(total, 'board')}."
    if failures:
        raise Problem(f"{summary} Put the rest right, and run the same command again.")
    print(summary)


def flash_one(installer: Installer, port: str, bars: Progress) -> None:
    def say(text: str) -> None:
        bars.console.out(f"{port}: {text}", highlight=False)

    bar = bars.add_task(port, total=1)
    try:
        say(installer.flash(port, say, lambda share: bars.update(bar, completed=share)))
    finally:
        bars.remove_task(bar)


def progress_bars() -> Progress:
    console = Console()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
