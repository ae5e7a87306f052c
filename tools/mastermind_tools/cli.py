"""Picks the command, and turns its failures into plain sentences."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, NoReturn

from mastermind_sim.errors import Problem

GROUPS = {
    "For players": {
        "play": "play in the simulator (the default)",
        "web": "open the browser version, or write it as a static site",
        "hint": "give the device's hint for a game played anywhere",
        "review": "judge each guess of a game played anywhere",
        "sheet": "make the paper playing sheet",
    },
    "For makers": {
        "copy": "make your own copy of the firmware to change",
        "run": "press keys with no window, and print the screen",
        "flash": "install the game, or your own program, on a Pico",
        "image": "make one drag-and-drop file of MicroPython and the game",
        "build": "write the files that go on a Pico",
        "doctor": "find what is wrong with a board or its wiring",
    },
    "For teachers": {
        "pack": "make the lessons' handouts and teacher's copies, to print",
        "puzzles": "list puzzle numbers and their answers",
        "riddles": "list the riddles, or print them as worksheets",
        "bugs": "make copies of the firmware with a bug in each, for lesson 4",
        "mark": "mark every pupil's tests for lesson 4",
        "strategy": "play every code with the device's codebreaker, or yours",
        "tournament": "rank every pupil's codebreaker in a folder",
    },
    "For maintainers": {
        "bench": "measure speed and memory on the emulated Pico",
        "book": "search for the codebreaker's book again",
    },
}
COMMANDS = [name for group in GROUPS.values() for name in group]


class Once(argparse.Action):
    """Stores a value. Left to itself, argparse would drop it in silence if a second followed."""

    given = False

    def __call__(
        self, parser: Any, namespace: Any, values: Any, option_string: str | None = None
    ) -> None:
        if option_string and self.given and values != getattr(namespace, self.dest):
            raise Problem(f"{option_string} is given twice, and takes one value. Leave one out.")
        self.given = True
        setattr(namespace, self.dest, values)


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.register("action", None, Once)

    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message[0].upper()}{message[1:]}. See '{self.prog} --help'.")


def overview() -> str:
    lines = ["usage: mastermind [COMMAND] [OPTIONS]"]
    for heading, group in GROUPS.items():
        lines += ["", f"{heading}:", *(f"  {name:<12}{job}" for name, job in group.items())]
    return "\n".join([*lines, "", "Each command has its own --help."])


def dispatch(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print(overview())
        return 0
    if words == ["--version"]:
        from importlib.metadata import version

        print(version("pocket-mastermind"))
        return 0
    name, *rest = words if words and not words[0].startswith("-") else ["play", *words]
    if name not in COMMANDS:
        raise Problem(f"There is no command '{name}'. 'mastermind --help' lists them.")
    # Only the chosen command is imported, so none waits for another's libraries.
    command = import_module(f"mastermind_tools.commands.{name}")
    parser = Parser(prog=f"mastermind {name}", description=command.__doc__)
    command.add_arguments(parser)
    return command.run(parser.parse_intermixed_args(rest)) or 0


def main(words: list[str] | None = None) -> int:
    return plainly(dispatch, sys.argv[1:] if words is None else words)


def plainly(command: Callable[[list[str]], int], words: list[str]) -> int:
    """Runs a command, and gives its exit status. A failure is printed as a sentence."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows lacks most letters
    try:
        status = command(words)
        sys.stdout.flush()
        return status
    except Problem as problem:
        print(problem, file=sys.stderr)
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        place = f"Cannot use {error.filename}: " if error.filename else ""
        print(f"{place}{error.strerror or error}.", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1
