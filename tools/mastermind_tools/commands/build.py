"""Writes exactly the files that go on a Pico into a folder. Building again brings the folder up
to date, and never removes or overwrites a file of yours."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools import options
from mastermind_tools.install import folder
from mastermind_tools.install.manifest import with_manifest
from mastermind_tools.install.plan import make_plan
from mastermind_tools.install.wording import count, listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the files")
    parser.add_argument("--source", action="store_true", help="write .py files, not precompiled")
    options.add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    firmware = Firmware(args.firmware)
    if (args.folder / "mastermind").resolve().is_relative_to(firmware.package.resolve()):
        raise Problem(f"{args.folder} holds the firmware's source. Build into another folder.")
    if args.folder.is_file():
        raise Problem(f"{args.folder} is a file. Name a folder to build into.")
    files = firmware.files(args.source)
    plan = make_plan(files, folder.survey(args.folder), firmware.built_in)
    if plan.displace:
        raise Problem(
            f"Building would replace your {listing(plan.displace)} in {args.folder}. "
            "Move your work away, or build into another folder."
        )
    folder.carry_out(plan, args.folder)
    if plan.keeps_config:
        print("Kept the folder's own config.py.")
    built = with_manifest(files)
    size = sum(map(len, built.values())) / 1000
    print(f"Built {count(len(built), 'file')}, {size:.0f} KB, in {args.folder}")
