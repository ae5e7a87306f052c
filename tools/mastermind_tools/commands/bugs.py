"""Make the copies of the firmware for lesson 4, each with one bug planted in it.
It never overwrites anything."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_tools.bugs import BUGS
from mastermind_tools.commands.copy import copy_firmware
from mastermind_tools.wording import listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "where to put them (default: here)"
    parser.add_argument("folder", metavar="DIR", type=Path, nargs="?", default=".", help=about)


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder
    missing = {name: bug for name, bug in BUGS.items() if not (folder / name).exists()}
    if not missing:
        raise Problem(
            f"{listing(BUGS)} are there already. To plant one again, delete its folder first."
        )
    for name, bug in missing.items():
        copy_firmware(folder / name, bug)
    print(f"Made {listing(missing)}. Each is a copy of the game with one bug in it.")
