"""Finds the files in a copy of the firmware that belong on a board."""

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
    folder: Path, prefix: str = "", above: tuple[Path, ...] = ()
) -> Iterator[tuple[str, Path]]:
    """Each file's name on a board, and where it is here."""
    above = (*above, folder.resolve())
    for path in sorted(folder.iterdir()):
        name = prefix + path.name
        # A board's saves/ is its player's, and is never installed over.
        if LITTER.fullmatch(path.name) or OUTPUT.fullmatch(path.name) or name == "saves":
            continue
        if path.is_file():
            yield name, path
        elif path.is_dir() and is_part_of_the_copy(path, above):
            yield from board_files(path, name + "/", above)


def is_part_of_the_copy(folder: Path, above: tuple[Path, ...]) -> bool:
    leads_back_up = folder.resolve() in above  # as a link may
    return not leads_back_up and not any((folder / sign).is_file() for sign in SIGNS)
