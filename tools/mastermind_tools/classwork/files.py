"""Finds the pupils' files, and copies each to a place where running it can spoil nothing."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_sim.errors import Problem
from mastermind_tools.wording import listing, printable

MOST_PUPILS = 200
# A player may be in somebody's home folder, which is far too much to copy.
MOST_FILES, MOST_BYTES = 1000, 50_000_000


def contents(folder: Path) -> list[Path]:
    """All but the hidden files and those that Python and desktops leave about."""
    litter = (".", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")
    return sorted(path for path in folder.glob("*") if not path.name.startswith(litter))


def pupils_in(folder: Path, usual: str) -> dict[str, Path]:
    """By name, each pupil's .py file, or the file of the `usual` name in the pupil's folder."""
    if not folder.is_dir():
        raise Problem(f"There is no folder {folder}. Name the one that holds the pupils' files.")
    found = {it.name: it / usual if it.is_dir() else it for it in contents(folder)}
    files = {name: it for name, it in found.items() if it.suffix.lower() == ".py" and it.is_file()}
    if not files:
        raise Problem(f"{folder} has no .py file, and no folder with a {usual}. Put them in it.")
    if len(files) > MOST_PUPILS:
        raise Problem(f"{folder} has over {MOST_PUPILS} pupils. Split them between folders.")
    if others := [name for name in found if name not in files and not name.endswith(".csv")]:
        names = printable(listing(others, len(others)))
        print(f"Left out, as not a .py file or a folder with a {usual}: {names}.", file=sys.stderr)
    return files


def files_in(top: Path) -> Iterator[Path]:
    """Breadth first, with Python files before the others in each folder."""
    folders = [top]
    for folder in islice(folders, MOST_FILES):
        with suppress(OSError):  # a folder that we may not read
            entries = sorted(contents(folder), key=lambda path: path.suffix != ".py")
            folders += filter(Path.is_dir, entries)
            yield from filter(Path.is_file, entries)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """The file, in a temporary copy of its folder."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "work").resolve()  # one level down, so that ../ is scratch too
        room = MOST_BYTES
        for file in islice(files_in(path.parent), MOST_FILES):
            copy = folder / file.relative_to(path.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):  # such as a spreadsheet that is open, and so locked
                if file.stat().st_size <= room:
                    room -= shutil.copyfile(file, copy).stat().st_size
        folder.mkdir(exist_ok=True)
        yield shutil.copyfile(path, folder / path.name)
