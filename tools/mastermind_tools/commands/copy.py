"""Gives you your own copy of the firmware's source, to change and then use with --firmware.
It never overwrites anything."""

import argparse
import shutil
import tempfile
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.bugs import Bug
from mastermind_tools.wording import listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to put the copy")


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder
    copy_firmware(folder)
    shown = f'"{folder}"' if " " in str(folder) else folder
    print(f"Copied the firmware to {folder}. Change it there, and try it with:")
    print(f"  mastermind play --firmware {shown}\n  mastermind flash --firmware {shown}")


def copy_firmware(folder: Path, bug: Bug | None = None) -> None:
    """It is made out of sight, so one that is cut short leaves nothing behind."""
    firmware = Firmware()
    if folder.is_file():
        raise Problem(f"{folder} is a file. Name a new folder for the copy.")
    if folder.resolve().is_relative_to(firmware.package.resolve()):
        raise Problem(f"{folder} is inside the firmware itself. Name a folder somewhere else.")
    paths = firmware.paths()
    ours = {name.split("/")[0].lower() for name in paths}  # most desktop disks ignore letter case
    if taken := [path.name for path in folder.glob("*") if path.name.lower() in ours]:
        raise Problem(f"{folder} already has {listing(taken)}. Name a new folder for the copy.")
    is_new = not folder.exists()
    folder.absolute().parent.mkdir(parents=True, exist_ok=True)
    beside = folder.absolute().parent if is_new else folder
    with tempfile.TemporaryDirectory(prefix=".mastermind-", dir=beside) as hidden:
        draft = Path(hidden, "copy")
        for name, path in paths.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, draft / name)
        if bug:
            (draft / bug.file).write_text(bug.plant(paths[bug.file].read_text("utf-8")), "utf-8")
        if is_new:
            draft.rename(folder)
        else:  # main.py comes last, since without it the folder is not taken for a copy
            for path in sorted(draft.iterdir(), key=lambda it: it.name == "main.py"):
                path.rename(folder / path.name)
