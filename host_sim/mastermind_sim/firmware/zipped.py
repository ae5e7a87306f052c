"""Reads a copy of the firmware from a zip, such as the one that the browser version gives."""

import atexit
import re
import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import IO

from mastermind_sim.errors import Problem
from mastermind_sim.firmware.board_files import LITTER

MOST_FILES = 2000
LONGEST_PATH = 250
MOST_BYTES = 3_000_000


def read_zip(file: Path | IO[bytes], name: str) -> dict[str, bytes]:
    """Each file by its path, which is sure to stay inside whatever folder it is put in."""
    cure = "Use a zip of your copy of the game, with nothing else in it."
    try:
        with zipfile.ZipFile(file) as archive:
            listed = {it.filename.replace("\\", "/"): it for it in archive.infolist()}
            for path in listed:
                if re.search(r"^/|//|:|(^|/)\.\.(/|$)", path):
                    raise Problem(f"{name} has {path[:80]!r}, which leads out of it. {cure}")
                if len(path.encode()) > LONGEST_PATH:
                    raise Problem(f"{name} has a file with far too long a name. {cure}")
            wanted = {
                path.removeprefix("./"): entry
                for path, entry in listed.items()
                if path[-1] != "/"
                and not any(map(LITTER.fullmatch, path.removeprefix("./").split("/")))
            }
            if len(wanted) > MOST_FILES or sum(it.file_size for it in wanted.values()) > MOST_BYTES:
                raise Problem(f"{name} holds far more than a board can. {cure}")
            if wanted.keys() & {up.as_posix() for path in wanted for up in Path(path).parents}:
                raise Problem(f"{name} has a file and a folder of the same name. {cure}")
            # No more is unpacked than was declared, whatever is really there.
            return {path: archive.open(it).read(it.file_size + 1) for path, it in wanted.items()}
    except Problem:
        raise
    except Exception:  # zipfile has many ways to say so
        raise Problem(f"{name} is damaged, locked, or not a zip. {cure}") from None


def top_of_copy(files: dict[str, bytes], name: str) -> str:
    """The start that the copy's paths share, such as "my-game/"."""
    tops = [path.removesuffix("main.py") for path in files if Path(path).name == "main.py"]
    games = [top for top in tops if f"{top}mastermind/__init__.py" in files]
    # One copy may hold another, such as a build. The outer one is then meant.
    found = games or tops
    copies = sorted(it for it in found if not any(it != up and it.startswith(up) for up in found))
    # The browser version hands in lesson 4's copies beside the pupil's own.
    copies = [it for it in copies if not re.search(r"(^|/)bug[0-9]/$", it)] or copies
    if not copies:
        raise Problem(f"{name} has no main.py in it. Use a zip of your copy of the game.")
    if len(copies) > 1:
        both = " and ".join(copy.rstrip("/") for copy in copies[:2])
        raise Problem(f"{name} has more than one copy, such as {both}. Unpack it, and name one.")
    return copies[0]


def unpacked(path: Path) -> Path:
    """A folder with the zip's copy in it, which lasts as long as this program."""
    files = read_zip(path, path.name)
    top = top_of_copy(files, path.name)
    folder = Path(tempfile.mkdtemp(prefix="mastermind-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder / top
