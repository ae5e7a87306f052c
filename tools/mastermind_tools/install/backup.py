"""Saves the user's files from a board onto this computer."""

import re
import tempfile
import time
from pathlib import Path

from platformdirs import user_data_path

from mastermind_sim.storage import saved_as


def backups() -> Path:
    return user_data_path("pocket-mastermind", appauthor=False) / "backups"


def back_up(files: dict[str, bytes], board: str) -> Path:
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
