"""Visits every screen, by following the steps in the project's snapshots."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_sim.device import Device
from mastermind_sim.script import parse, perform
from mastermind_tools.commands.copy import copy_firmware
from mastermind_tools.shipped import shipped

SNAPSHOTS = sorted(shipped("tests/firmware/screens").glob("*.txt"))
TEN_KEYS = "ten-keys"  # the one snapshot that needs other wiring


def lines_of(snapshot: Path) -> list[str]:
    """Each is some steps, which bring the screen that follows it in the file."""
    return re.findall(r"(?m)^> ?(.*)", snapshot.read_text(encoding="utf-8"))


def tour(language: str, extra: Path | None = None) -> Iterator[tuple[Path, str, Device, set[str]]]:
    """Stops after each line of each snapshot, with the texts that did not fit on the way there.

    It takes the built-in firmware, with any `extra` .po file.
    """
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy_firmware(copy)
        if extra:
            (copy / "mastermind/languages" / extra.name).write_bytes(extra.read_bytes())
        config = (copy / "config.py").read_text(encoding="utf-8")
        for snapshot in SNAPSHOTS:
            more = "\nOK_KEY = MENU_KEY = None\n" if snapshot.stem == TEN_KEYS else ""
            (copy / "config.py").write_text(config + more, encoding="utf-8")
            with Device(secret="3632", seed=0, firmware=copy, language=language) as device:
                for line in lines_of(snapshot):
                    too_long = set()
                    for step in parse(line) or ["show"]:
                        perform(device, [step])
                        too_long |= set(device.module("mastermind.ui.canvas").too_long)
                    yield snapshot, line, device, too_long
                assert not device.error, device.error


def pattern_of(words: str) -> re.Pattern[str]:
    """Finds a sentence however it is wrapped, and whatever is in its blanks."""
    parts = re.split(r"\{\w+\}", words)
    # A blank at either end adds nothing, and would slow the search.
    escaped = [r"\s+".join(map(re.escape, part.split())) for part in parts if part.strip()]
    return re.compile(".{1,34}".join(escaped), re.DOTALL)
