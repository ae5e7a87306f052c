"""Runs a line as it would be typed in a terminal, and sends the page what it prints."""

import argparse
import importlib
import io
import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

from mastermind_sim.errors import Problem
from mastermind_tools import cli
from mastermind_tools.codebreaking.rivals import Lengths, total
from mastermind_tools.commands import strategy
from mastermind_tools.commands.strategy import ranked, summary
from mastermind_web.inside import page
from mastermind_web.inside.players import games_here
from mastermind_web.inside.printer import Printer, chart
from mastermind_web.inside.workspace import TOP

COMMANDS = ("run", "hint", "review", "riddles", "puzzles", "strategy")
PYTEST = "--capture=sys -p no:faulthandler -p no:cacheprovider --disable-plugin-autoload"
PYTEST += " -p mastermind_sim.pytest_plugin"
MOST_LINES = 2000


def words_of(command: str) -> list[str]:
    try:
        return shlex.split(command.removeprefix("$")) or [""]
    except ValueError:
        raise Problem("That command has a quotation mark with no partner.") from None


def arguments_of(command: str) -> argparse.Namespace:
    _, name, *words = words_of(command)
    parser = cli.Parser(prog=f"mastermind {name}")
    importlib.import_module(f"mastermind_tools.commands.{name}").add_arguments(parser)
    return parser.parse_intermixed_args(words)


@contextmanager
def terminal() -> Iterator[None]:
    os.environ["COLUMNS"] = "60"
    sys.stdin = io.StringIO()
    printer, path = Printer(MOST_LINES), list(sys.path)
    try:
        with redirect_stdout(printer), redirect_stderr(printer), suppress(SystemExit):
            yield
    except ModuleNotFoundError as error:
        raise Problem(f"That needs {error.name}, which only the installed tools have.") from None
    except OSError as error:
        raise Problem(f"Cannot use {error.filename}: {error.strerror}.") from None
    finally:
        printer.write("\n" if printer.line else "")
        sys.path[:] = path
        for name, module in list(sys.modules.items()):  # the next command reads their files again
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(f"{TOP}/"):
                del sys.modules[name]
        importlib.invalidate_caches()


def run(command: str) -> None:
    match words_of(command):
        case words if "--pico" in words:
            raise Problem("The emulated Pico is not in the browser. Leave out --pico.")
        case ["pytest", *words]:
            import pytest

            if pytest.main([*PYTEST.split(), *words]) == pytest.ExitCode.NO_TESTS_COLLECTED:
                raise Problem("No tests ran. A test is a function whose name starts with test_.")
        case ["mastermind", "strategy", *_]:
            strategy.run(arguments_of(command), games_here, progress_bar, show_strategy)
        case ["mastermind", name, *words] if name in COMMANDS:
            cli.dispatch([name, *words])
        case _:
            raise Problem(
                "That command needs the installed tools. Here you can use pytest, and mastermind "
                f"with play, {', '.join(COMMANDS)}, mark or tournament."
            )


@contextmanager
def progress_bar(whole: int) -> Iterator[Callable[[str, int], None]]:
    done = 0

    def report(_: str, amount: int) -> None:
        nonlocal done
        before, done = done, done + amount
        if 100 * before // whole != 100 * done // whole:
            page.send("progress", share=done / whole)

    yield report


def show_strategy(players: dict[str, Lengths], rivals: dict[str, Lengths]) -> None:
    for name, lengths in players.items():
        spread = [(length, lengths[length]) for length in range(1, max(lengths) + 1)]
        chart(summary(name, lengths), ["Guesses", "Codes"], spread, "Codes")
    league = [
        (name, total(it), f"{total(it) / it.total():.3f}", max(it))
        for name, it in ranked(players, rivals)
    ]
    chart("", ["Player", "Total", "Average", "Longest"], league, "Total")
