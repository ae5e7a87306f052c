"""The board's disk on CPython: the copy's files to read, and /saves, which is the save folder."""

import errno
import io
import os
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from mastermind_sim.desktop.chip import NotSimulated
from mastermind_sim.firmware import content_of

SAVES = "saves"


class DesktopDisk:
    def __init__(
        self, installed: dict[str, Path], saves: Path, before_write: Callable[[], None], full: bool
    ) -> None:
        self.installed = installed
        self.saves = saves
        self.before_write = before_write
        self.full = full
        self.folders: dict[str, set[str]] = {"": {SAVES}}
        # `__file__` is a path on this computer, for the sake of debuggers and coverage.
        self.aliases: dict[str, str] = {}
        for name, path in installed.items():
            while name:
                self.aliases[path.as_posix()] = name
                name, _, last = name.rpartition("/")
                self.folders.setdefault(name, set()).add(last)
                path = path.parent
            self.aliases[path.as_posix()] = ""

    def name_of(self, path: str) -> str:
        """A path as the board has it, from the top and without the first slash."""
        known, rest = posixpath.normpath(path), ""
        while known not in self.aliases and known.strip("/."):
            known, _, last = known.rpartition("/")
            rest = f"{last}/{rest}"
        return posixpath.normpath(f"/{self.aliases.get(known, '')}/{rest}").lstrip("/")

    def in_saves(self, path: str) -> Path | None:
        top, _, rest = self.name_of(path).partition("/")
        return self.saves / rest if top == SAVES else None

    def to_read(self, path: str) -> Path:
        if found := self.in_saves(path) or self.installed.get(self.name_of(path)):
            return found
        code = errno.EISDIR if self.is_folder(path) else errno.ENOENT
        raise OSError(code, errno.errorcode[code])

    def read(self, path: str) -> bytes:
        return content_of(path, self.to_read(path))

    def to_change(self, path: str) -> Path:
        """The copy's own files are never written to."""
        if found := self.in_saves(path):
            return found
        raise NotSimulated(f"Changing {path}, which is outside /saves,")

    def change(self, path: str, size: int = 0) -> Path:
        """The file to write to next. On a full disk, nothing can be new or grow to this size."""
        found = self.to_change(path)
        if self.full and not (found.exists() and size <= found.stat().st_size):
            raise OSError(errno.ENOSPC, "ENOSPC")
        self.before_write()
        return found

    def is_folder(self, path: str) -> bool:
        found = self.in_saves(path)
        return found.is_dir() if found else self.name_of(path) in self.folders

    def listing(self, path: str) -> list[str]:
        return sorted(self.folders.get(self.name_of(path)) or os.listdir(self.to_read(path)))  # noqa: PTH208

    def open(self, path: str, mode: str = "r", **_: Any) -> IO[Any]:
        writing = set(mode) & set("wax+")
        file = Draft(self, path, mode) if writing else io.BytesIO(self.read(path))
        return file if "b" in mode else io.TextIOWrapper(file, encoding="utf-8", newline="")


class Draft(io.BytesIO):
    """As in littlefs, a new file is there at once, but is empty until it is flushed or closed."""

    def __init__(self, disk: DesktopDisk, path: str, mode: str) -> None:
        self.disk, self.path, self.stored = disk, path, b""
        found = disk.to_change(path)
        if "x" in mode or not ("r" in mode or found.exists()):
            disk.change(path).touch(exist_ok=False)
        content = found.read_bytes()
        super().__init__(b"" if "w" in mode else content)
        self.stored = content
        self.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)

    def flush(self) -> None:
        content = self.getvalue()
        if content != self.stored:
            self.stored = content
            self.disk.change(self.path, len(content)).write_bytes(content)

    def close(self) -> None:
        if not self.closed:
            self.flush()
            super().close()
