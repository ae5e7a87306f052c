"""Installs the firmware on one board, after backing up the user's files that are in the way."""

import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.storage import saved_as
from mastermind_tools.install import checkup, manifest
from mastermind_tools.install.board import Board, connect
from mastermind_tools.install.plan import UNREADABLE, Plan, Survey, make_plan
from mastermind_tools.install.vetting import vetted_files
from mastermind_tools.wording import count, listing


class Installer:
    """Compiles once, and can then serve many boards at the same time."""

    def __init__(self, firmware: Firmware, source: bool, fresh: bool = False) -> None:
        self.firmware, self.fresh = firmware, fresh
        self.files = vetted_files(firmware, source)
        # A board that was filled with plain mpremote has our files, but no manifest to say so.
        self.ours = checkup.entries_in_both_forms(firmware)

    def flash(
        self,
        line: Any,
        say: Callable[[str], None],
        progress: Callable[[float], None],
        back_up: Callable[[dict[str, bytes]], object] | None = None,
    ) -> str:
        """Returns the result. `say` gets what the user must hear even if a later step fails.

        `back_up` saves the user's files, and returns where. By default that is a new folder.
        """
        is_game = self.firmware.is_game
        with connect(line, despite_boot=self.fresh) as board:
            if any(name.endswith(".mpy") for name in self.files):
                board.interpreter.check_precompiled()
            found = board.survey(self.files, everything=self.fresh)
            plan = self.plan(found)
            if theirs := fetch(board, plan.displace + plan.rescue, found):
                number = board.interpreter.serial_number
                where = back_up(theirs) if back_up else save_backup(theirs, number)
                say(f"Backed up your {listing(theirs)} to {where}")
            if plan.keeps_config:
                say("Kept the board's own config.py.")
            if plan.remove or plan.write:
                board.carry_out(plan, progress)
                found = board.survey(self.files)
                self.verify(found)
            for finding in checkup.check_wiring(board, found.config) if is_game else ():
                if finding.fault:
                    say(finding.text)
        restarted = f"and restarted the {'game' if is_game else 'program'}."
        if copied := plan.write.keys() & self.files.keys():
            return f"Copied and verified {count(len(copied), 'file')}, {restarted}"
        if plan.remove:
            return f"Removed {listing(plan.remove)}, {restarted}"
        return f"Up to date: copied nothing, {restarted}"

    def plan(self, found: Survey) -> Plan:
        return make_plan(self.files, found, self.firmware.built_in, self.ours, self.fresh)

    def verify(self, found: Survey) -> None:
        left = self.plan(found)
        if wrong := {*left.remove, *left.write}:
            raise Problem(
                f"The board did not store {listing(wrong)} correctly. "
                "Try again; if it happens again, its flash memory may be worn out."
            )


def fetch(board: Board, names: list[str], found: Survey) -> dict[str, bytes]:
    files = {name: board.read(name) for name in names if found.digests[name] != UNREADABLE}
    if garbled := {name for name, _ in manifest.entries(files) - found.digests.items()}:
        raise Problem(
            f"Your {listing(garbled)} could not be backed up, so nothing was changed. "
            "Check the cable, and try again."
        )
    return files


def backups() -> Path:
    return user_data_path("pocket-mastermind", appauthor=False) / "backups"


def save_backup(files: dict[str, bytes], board: str) -> Path:
    """Writes the files into a new folder, named after the time and the board's serial number."""
    backups().mkdir(parents=True, exist_ok=True)
    label = "-".join([time.strftime("%Y-%m-%d-%H%M"), *re.findall(r"\w+", board), ""])
    folder = Path(tempfile.mkdtemp(prefix=label, dir=backups()))
    for name, content in files.items():
        path = folder / saved_as(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    return folder
