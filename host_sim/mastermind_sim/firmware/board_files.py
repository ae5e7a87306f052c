"""Finds the files in a copy of the firmware that belong on a board."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

# What editors, desktops and Python leave lying about.
LITTER = re.compile(
    r"[.#].*|~\$.*|.*(~|\.(swp|bak|orig|tmp|pyc|egg-info))"
    r"|__pycache__|__MACOSX|node_modules|htmlcov|Thumbs\.db|desktop\.ini"
)
# What our own commands leave there: images, and the simulator's screenshots and recordings.
OUTPUT = re.compile(r".*\.uf2|mastermind-[0-9]+\.(png|txt)")
# A folder that has one of these is a Python environment, a build, another copy, or saves.
SIGNS = (
    "pyvenv.cfg",
    "conda-meta/history",
    "mastermind/.manifest",
    "mastermind/__init__.py",
    "lock",
)


def board_files(
    folder: Path, prefix: str = "", above: tuple[str, ...] = ()
) -> Iterator[tuple[str, Path]]:
    """Each file's name on a board, and where it is here."""
    real = os.path.realpath(folder)
    entries = {entry.name: entry for entry in os.scandir(folder)}
    signs = (folder / sign for sign in SIGNS if sign.partition("/")[0] in entries)
    if above and (real in above or any(map(Path.is_file, signs))):  # a link may lead back up
        return
    for last, entry in sorted(entries.items()):
        # A board's saves/ is its player's, and is never installed over.
        if LITTER.fullmatch(last) or OUTPUT.fullmatch(last) or prefix + last == "saves":
            continue
        if entry.is_file():
            yield prefix + last, folder / last
        elif entry.is_dir():
            yield from board_files(folder / last, f"{prefix}{last}/", (*above, real))
