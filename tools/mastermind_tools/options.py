"""Options that several commands share."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mastermind.engine import rules
from mastermind.engine.rules import CLASSIC, Rules
from mastermind_sim.errors import Problem
from mastermind_tools.cli import Parser

if TYPE_CHECKING:
    from mastermind_sim.firmware import Firmware

PRESETS = dict(rules.PRESETS)
PAPERS = ("a4", "letter")
LONGEST_TIMEOUT = 3600


def parse_rules(text: str) -> Rules:
    """A preset's name, or custom rules such as `3x5` or `4x6-no-repeats`: rows by pegs."""
    name = text.strip().lower()
    if name in PRESETS:
        return PRESETS[name]
    custom = re.fullmatch(r"([0-9])x([0-9])(-no-repeats)?", name)
    if not custom:
        raise Problem(
            f"There are no rules called '{text}'. "
            "Use classic, beginner, expert, or rows by pegs, such as 3x5 or 4x6-no-repeats."
        )
    try:
        return Rules(int(custom[1]), int(custom[2]), not custom[3], CLASSIC.guesses)
    except ValueError:
        raise Problem(
            f"The rules '{text}' cannot be played. "
            "Use 3 to 5 rows and 3 to 8 pegs, with a peg for every row if there are no repeats."
        ) from None


def add_rules(parser: argparse.ArgumentParser, default: Rules | None = CLASSIC) -> None:
    parser.add_argument(
        "--rules",
        type=parse_rules,
        default=default,
        help="classic (the default), beginner, expert, or rows by pegs, such as 3x5 or "
        "4x6-no-repeats",
    )


def add_firmware(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--firmware", metavar="DIR", help="your copy of the game, or any folder with a main.py"
    )


def firmware_to_change(tool: str, about: str | None, words: list[str]) -> "Firmware":
    """The copy or checkout that a tool may write in: never the installed package, nor a zip."""
    from mastermind_sim.firmware import Firmware

    parser = Parser(prog=f"python -m mastermind_tools.{tool}", description=about)
    add_firmware(parser)
    folder = parser.parse_args(words).firmware
    firmware = Firmware(folder)
    if firmware.package.parent != firmware.top:
        raise Problem("This changes a copy of the firmware. Name yours with --firmware DIR.")
    if not firmware.package.is_dir():
        raise Problem(f"{folder} is not a copy of the game. Make one with 'mastermind copy DIR'.")
    if folder and Path(folder).is_file():
        raise Problem(f"{folder} cannot be changed as a zip. Unpack it, and name the folder.")
    return firmware


def add_paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="the size (default: a4)"
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="CODE", help="en, de, es, fr, or one of your own")


def add_timeout(
    parser: argparse.ArgumentParser, default: int = 10, what: str = "a player's guess may take"
) -> None:
    about = f"how long {what} (default: {default})"
    parser.add_argument("--timeout", type=seconds, default=default, metavar="SECONDS", help=about)


def seconds(text: str) -> float:
    if not 0 < float(text) <= LONGEST_TIMEOUT:
        raise Problem(
            f"A timeout of {text} s cannot work. Give up to {LONGEST_TIMEOUT} s, above 0."
        )
    return float(text)


def add_simulator_options(parser: argparse.ArgumentParser, data_help: str) -> None:
    unsaved = "; nothing is saved"
    parser.add_argument("--secret", metavar="CODE", help="the first game's code" + unsaved)
    parser.add_argument("--puzzle", metavar="N", help="a five-digit puzzle number" + unsaved)
    parser.add_argument("--riddle", metavar="N", help="a riddle, from 1 to 1000" + unsaved)
    parser.add_argument("--mode", metavar="NAME", help="such as practice, or your own" + unsaved)
    add_rules(parser, default=None)
    parser.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    add_language(parser)
    add_firmware(parser)
    parser.add_argument("--pico", action="store_true", help="run MicroPython on an emulated Pico")


def first_game_options(args: argparse.Namespace) -> dict[str, Any]:
    """Those that choose the program and its first game, as arguments of `Device`."""
    names = "secret", "puzzle", "riddle", "mode", "firmware", "rules"
    return {name: getattr(args, name) for name in names}
