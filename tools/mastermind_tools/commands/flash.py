"""Installs the game on a Pico that has MicroPython, and restarts it. An edited config.py and the
saves are kept, and any file of yours that is in the way is backed up first."""

import argparse
import sys
from collections.abc import Callable
from multiprocessing.pool import ThreadPool

from rich.progress import Progress

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools import options
from mastermind_tools.install import ports
from mastermind_tools.install.flashing import Installer
from mastermind_tools.wording import count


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
    with Progress(transient=True, disable=not sys.stdout.isatty()) as bars:

        def flash(name: str) -> None:
            port = ports.resolve(name)
            bar = bars.add_task(port, total=1)

            def say(text: str) -> None:
                bars.console.out(f"{port}: {text}", highlight=False)

            say(installer.flash(port, say, lambda share: bars.update(bar, completed=share)))

        if args.all or len(args.port) > 1:
            flash_many(flash, args.port, "game" if installer.firmware.is_game else "program")
        else:
            flash(args.port[0] if args.port else "auto")


def flash_many(flash: Callable[[str], None], named: list[str], what: str) -> None:
    chosen = list(dict.fromkeys(named)) or ports.picos()
    if not chosen:
        raise ports.no_pico()
    failures = {} if named else ports.unready_picos()
    total = len(chosen) + len(failures)

    def attempt(port: str) -> None:
        try:
            flash(port)
        except (Problem, OSError) as problem:
            failures[port] = str(problem)

    # This pool's threads end with the program, so Ctrl-C does not wait for thirty boards.
    with ThreadPool(len(chosen)) as pool:
        pool.map(attempt, chosen, chunksize=1)
    for place, failure in sorted(failures.items()):
        print(f"{place}: FAILED. {failure}", file=sys.stderr)
    summary = f"The {what} is on {total - len(failures)} of {count(total, 'board')}."
    if failures:
        raise Problem(f"{summary} Put the rest right, and run the same command again.")
    print(summary)
