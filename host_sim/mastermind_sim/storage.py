"""The files that a program has written, which outlast the power switch."""

import re
import sys
from pathlib import Path
from urllib.parse import quote, unquote

from mastermind_sim import host
from mastermind_sim.errors import Problem

Data = Path | str | dict[str, bytes] | None
CAPACITY = 1_400_000  # bytes, as on a Pico
WAIT_FOR_FOLDER_S = 2
LOCK, DRAFT, OTHERS = "lock", ".mastermind-draft", "device-files"  # in the data folder
# Code comes from the firmware's folder, and an old version that was kept would hide an edit.
CODE = re.compile(r"mastermind/.*|.*\.m?py")
SAVES = re.compile(r"game(\.new)?|aside[0-9].*")


class Storage:
    """`data` is the folder where they are kept, or else the files to begin with, if any.

    A folder holds the board's saves/ itself, and all else in device-files/. Nothing is written
    back if `data` must stay `untouched`, or if another simulator is using it.
    """

    def __init__(self, data: Data = None, untouched: bool = False) -> None:
        self.folder = None if isinstance(data, dict | None) else Path(data)
        self.folders: set[str] = set()  # made by the program, and perhaps still empty
        self.kept = data is not None and not untouched
        self.lock = None
        self.full = False  # whether the board's disk is to have no room for more
        self.files = dict(data) if isinstance(data, dict) else {}
        if self.folder:
            check(self.folder)
            self.kept = self.kept and self.hold(self.folder)
            self.files = load(self.folder)

    def hold(self, folder: Path) -> bool:
        folder.mkdir(parents=True, exist_ok=True)
        if host.current.processes:
            from filelock import FileLock, Timeout

            try:
                self.lock = FileLock(folder / LOCK).acquire(timeout=WAIT_FOR_FOLDER_S).lock
            except Timeout:
                print(
                    f"Another simulator is using {folder}, so this one saves nothing.",
                    file=sys.stderr,
                )
                return False
        return True

    def keep(self, files: dict[str, bytes]) -> None:
        """These are now all that there are. A save that was set aside is written first."""
        files = {name: it for name, it in sorted(files.items()) if not CODE.fullmatch(name)}
        if self.folder and self.kept:
            for name, content in files.items():
                if content != self.files.get(name):
                    path = place_of(self.folder, name)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    (self.folder / DRAFT).write_bytes(content)
                    (self.folder / DRAFT).replace(path)
            for name in self.files.keys() - files.keys():
                place_of(self.folder, name).unlink(missing_ok=True)
        self.files = files

    def close(self) -> None:
        if self.lock:
            self.lock.release()


def saved_as(name: str) -> str:
    """The same name, but for the few characters that a board allows and Windows does not."""
    forbidden = r'[<>:"|?*\\\x00-\x1f]' if sys.platform == "win32" else "\0"
    return re.sub(forbidden, lambda found: quote(found[0]), name)


def place_of(folder: Path, name: str) -> Path:
    name = saved_as(name.replace("%", "%25"))
    inner = name.removeprefix("saves/")
    is_a_save = inner != name and "/" not in inner and inner not in (LOCK, DRAFT, OTHERS)
    return folder / inner if is_a_save else folder / OTHERS / name


def load(folder: Path) -> dict[str, bytes]:
    """Of a folder that holds more than a board can, only the game's own saves are taken."""
    top = {f"saves/{it.name}": it for it in folder.glob("*") if it.name not in (LOCK, DRAFT)}
    others = {
        it.relative_to(folder / OTHERS).as_posix(): it for it in folder.glob(f"{OTHERS}/**/*")
    }
    if sum(path.stat().st_size for path in top.values() if path.is_file()) > CAPACITY / 2:
        top = {name: path for name, path in top.items() if SAVES.fullmatch(path.name)}
    found = {unquote(name): path for name, path in (top | others).items() if path.is_file()}
    return {name: path.read_bytes() for name, path in found.items() if not CODE.fullmatch(name)}


def check(folder: Path) -> None:
    """Refuses a folder in which saving would rename or overwrite something that is no save."""
    if folder.exists() and not folder.is_dir():
        raise Problem(f"{folder} is a file. Give a folder for the saves.")
    for path in folder.glob("*"):
        if path.name == LOCK or SAVES.fullmatch(path.name):
            most = 0 if path.name == LOCK else 1_000_000
            if not path.is_file() or path.stat().st_size > most or is_anothers_draft(path):
                raise Problem(
                    f"{path} is not one of the game's saves, but has a name that they need. "
                    "Give another folder for the saves."
                )


def is_anothers_draft(path: Path) -> bool:
    """A draft is written over. One of ours, however early it was cut, starts with its checksum."""
    return path.name == "game.new" and not re.match(rb"[0-9a-f]{8} |[0-9a-f]*\Z", path.read_bytes())
