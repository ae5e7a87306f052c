"""Writes exactly the files that go on a Pico into a folder. Building again brings the folder up
to date, and never removes or overwrites a file of yours."""

import argparse
import os
from math import ceil
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools import options
from mastermind_tools.install import folder
from mastermind_tools.install.manifest import with_manifest
from mastermind_tools.install.plan import make_plan
from mastermind_tools.install.vetting import check_config, vetted_files
from mastermind_tools.wording import count, listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the files")
    parser.add_argument("--source", action="store_true", help="write .py files, not precompiled")
    options.add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    firmware = Firmware(args.firmware)
    if holds_source(args.folder.resolve(), firmware):
        raise Problem(f"{args.folder} holds the firmware's source. Build into another folder.")
    if args.folder.is_file():
        raise Problem(f"{args.folder} is a file. Name a folder to build into.")
    files = vetted_files(firmware, args.source)
    notes = notes_on_languages(firmware)
    found = folder.survey(args.folder, files)
    plan = make_plan(files, found, firmware.built_in)
    if plan.displace:
        raise Problem(
            f"Building would replace your {listing(plan.displace)} in {args.folder}. "
            "Move your work away, or build into another folder."
        )
    if plan.keeps_config and firmware.is_game:
        check_config(firmware, found.config, f"{args.folder}{os.sep}")
    folder.carry_out(plan, args.folder)
    if plan.keeps_config:
        print("Kept the folder's own config.py.")
    built = with_manifest(files)
    size = ceil(sum(map(len, built.values())) / 1000)
    print(f"Built {count(len(built), 'file')}, {size} KB, in {args.folder}")
    for note in notes:
        print(note)


def notes_on_languages(firmware: Firmware) -> list[str]:
    """For each translation that a maker has added or changed."""
    ours = {code: path.read_bytes() for code, path in Firmware().languages().items()}
    theirs = [it for code, it in firmware.languages().items() if it.read_bytes() != ours.get(code)]
    if not theirs:
        return []
    from mastermind_tools.proofreading import report

    return [note for path in theirs for note in report(firmware, path)]


def holds_source(target: Path, firmware: Firmware) -> bool:
    """Whether building here would mix the built files with those that they are made from."""
    if (target / "mastermind").resolve().is_relative_to(firmware.package.resolve()):
        return True
    sources = firmware.paths().values()
    return target.is_relative_to(firmware.top) and any(target in path.parents for path in sources)
