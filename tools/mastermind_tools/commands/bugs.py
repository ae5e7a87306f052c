"""Make the copies of the firmware for lesson 4, each with one bug planted in it.
It never overwrites anything."""

import argparse
from functools import partial
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_tools.bugs import BUGS, Bug
from mastermind_tools.commands.copy import copy_firmware
from mastermind_tools.install.wording import listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", help="where to put them (default: here)"
    )


def plant(bug: Bug, copy: Path) -> None:
    path = copy / bug.file
    path.write_text(bug.plant(path.read_text("utf-8")), "utf-8")


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder or Path()
    missing = {name: bug for name, bug in BUGS.items() if not (folder / name).exists()}
    if not missing:
        raise Problem(
            f"{listing(BUGS)} are there already. To plant one again, delete its folder first."
        )
    for name, bug in missing.items():
        copy_firmware(folder / name, partial(plant, bug))
    print(f"Made {listing(missing)}. Each is a copy of the game with one bug in it.")
