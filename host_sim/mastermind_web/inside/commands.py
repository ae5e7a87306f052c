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
from mastermind_tools.commands import strategy
from mastermind_web.inside import page
from mastermind_web.inside.players import in_this_python
from mastermind_web.inside.workspace import TOP, lay_out
from mastermind_web.originals import Files

COMMANDS = ("run", "hint", "review", "riddles", "puzzles", "strategy")
PYTEST = "--capture=sys --color=yes --code-highlight=no -p no:faulthandler -p no:cacheprovider"
PYTEST += " --disable-plugin-autoload -p mastermind_sim.pytest_plugin"
MOST_LINES = 2000


def words_of(command: str) -> list[str]:
    try:
        return shlex.split(command.removeprefix("$"))
    except ValueError:
        raise Problem("That command has a quotation mark with no partner.") from None


def arguments_of(name: str, words: list[str]) -> argparse.Namespace:
    parser = cli.Parser(prog=f"mastermind {name}")
    importlib.import_module(f"mastermind_tools.commands.{name}").add_arguments(parser)
    return parser.parse_intermixed_args(words)


@contextmanager
def terminal(columns: int) -> Iterator[None]:
    os.environ |= {"COLUMNS": str(columns), "TTY_COMPATIBLE": "1"}  # so that rich uses colour
    sys.stdin = io.TextIOWrapper(io.BytesIO())
    printer, path = page.Printer(MOST_LINES), list(sys.path)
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


def run(command: str, columns: int, work: Files) -> None:
    lay_out(work)
    with terminal(columns):
        dispatch(words_of(command))


def dispatch(words: list[str]) -> None:
    match words:
        case _ if "--pico" in words:
            raise Problem("The emulated Pico is not in the browser. Leave out --pico.")
        case ["pytest", *rest]:
            import pytest

            if pytest.main([*PYTEST.split(), *rest]) == pytest.ExitCode.NO_TESTS_COLLECTED:
                raise Problem("No tests ran. A test is a function whose name starts with test_.")
        case ["mastermind", "strategy", *rest]:
            strategy.run(arguments_of("strategy", rest), in_this_python, progress_bar)
        case ["mastermind", name, *rest] if name in COMMANDS:
            cli.dispatch([name, *rest])
        case _:
            raise Problem(
                "That command needs the installed tools. Here you can use pytest, and mastermind "
                f"with play, {', '.join(COMMANDS)}, mark or tournament."
            )


@contextmanager
def progress_bar(whole: int) -> Iterator[Callable[[str, int], None]]:
    yield lambda _name, amount: page.send("advance", amount / whole)
