"""The board's disk on CPython. What a program writes is held in memory, over the copy's files."""

import errno
import io
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from mastermind_sim.firmware import content_of
from mastermind_sim.storage import CAPACITY, Storage

ENOTEMPTY = 39  # as a board numbers it


def failure(code: int) -> OSError:
    return OSError(code, errno.errorcode[code])


class DesktopDisk:
    """A name is a path as the board has it, from the top and without the first slash."""

    def __init__(
        self, installed: dict[str, Path], storage: Storage, on_write: Callable[[], None], full: bool
    ) -> None:
        self.files: dict[str, Path | bytes] = installed | storage.files
        self.made = storage.folders
        self.folders = {"", *self.made}
        self.on_write = on_write
        self.full = full
        # `__file__` is a path on this computer, for the sake of debuggers and coverage.
        self.aliases: dict[str, str] = {}
        for name, entry in self.files.items():
            path = entry.as_posix() if isinstance(entry, Path) else name
            while name:
                self.aliases[path] = name
                name, path = name.rpartition("/")[0], path.rpartition("/")[0]
                self.folders.add(name)
            self.aliases[path] = ""

    def written(self) -> dict[str, bytes]:
        return {name: it for name, it in self.files.items() if isinstance(it, bytes)}

    def name_of(self, path: str) -> str:
        known, rest = posixpath.normpath(path), ""
        while known not in self.aliases and known.strip("/."):
            known, _, last = known.rpartition("/")
            rest = f"{last}/{rest}"
        return posixpath.normpath(f"/{self.aliases.get(known, '')}/{rest}").lstrip("/")

    def read(self, path: str) -> bytes:
        name = self.name_of(path)
        if name not in self.files:
            raise failure(errno.EISDIR if name in self.folders else errno.ENOENT)
        entry = self.files[name]
        return entry if isinstance(entry, bytes) else content_of(name, entry)

    def listing(self, path: str) -> list[str]:
        folder = self.name_of(path)
        if folder not in self.folders:
            raise failure(errno.ENOENT)
        places = (name.rpartition("/") for name in (*self.files, *self.folders) if name)
        return sorted(last for parent, _, last in places if parent == folder)

    def make_room(self, path: str, size: int = 0) -> str:
        """The name to write to next. On a full disk, nothing can be new or grow to this size."""
        name = self.name_of(path)
        if name in self.folders:
            raise failure(errno.EISDIR)
        if name.rpartition("/")[0] not in self.folders:
            raise failure(errno.ENOENT)
        grows = name not in self.files or size > len(self.read(name))
        if grows and (self.full or size + sum(map(len, self.written().values())) > CAPACITY):
            raise failure(errno.ENOSPC)
        self.on_write()
        return name

    def write(self, path: str, content: bytes) -> None:
        self.files[self.make_room(path, len(content))] = content

    def mkdir(self, path: str) -> None:
        if self.name_of(path) in {*self.files, *self.folders}:
            raise failure(errno.EEXIST)
        self.made.add(self.make_room(path))
        self.folders |= self.made

    def remove(self, path: str) -> None:
        """A file, or an empty folder."""
        name = self.name_of(path)
        if name not in self.files and self.listing(name):
            raise OSError(ENOTEMPTY, "ENOTEMPTY")
        self.on_write()
        self.forget(name)

    def rename(self, old: str, new: str) -> None:
        old, new = self.name_of(old), self.name_of(new)
        if old not in {*self.files, *self.folders} or new.rpartition("/")[0] not in self.folders:
            raise failure(errno.ENOENT)
        if new in self.folders:
            raise failure(errno.EISDIR)
        self.on_write()
        for name in [it for it in (*self.files, *self.folders) if f"{it}/".startswith(f"{old}/")]:
            if name in self.files:
                self.files[new + name[len(old) :]] = self.read(name)
            else:
                self.made.add(new + name[len(old) :])
            self.forget(name)
        self.folders |= self.made

    def forget(self, name: str) -> None:
        self.files.pop(name, None)
        self.folders.discard(name)
        self.made.discard(name)

    def open(self, path: str, mode: str = "r", *_: Any, **__: Any) -> IO[Any]:
        writing = set(mode) & set("wax+")
        file = Draft(self, path, mode) if writing else io.BytesIO(self.read(path))
        return file if "b" in mode else io.TextIOWrapper(file, encoding="utf-8", newline="")


class Draft(io.BytesIO):
    """As in littlefs, a new file is there at once, but is empty until it is flushed or closed."""

    def __init__(self, disk: DesktopDisk, path: str, mode: str) -> None:
        self.disk, self.path, self.appends, self.stored = disk, path, "a" in mode, b""
        if disk.name_of(path) not in disk.files and "r" not in mode:
            disk.write(path, b"")
        elif "x" in mode:
            raise failure(errno.EEXIST)
        content = disk.read(path)
        super().__init__(b"" if "w" in mode else content)
        self.stored = content

    def write(self, data: Any) -> int:
        """MicroPython takes text even in a binary file, and goes to the end only to append."""
        if self.appends:
            self.seek(0, io.SEEK_END)
        return super().write(data.encode() if isinstance(data, str) else data)

    def flush(self) -> None:
        content = self.getvalue()
        if content != self.stored:
            self.stored = content
            self.disk.write(self.path, content)

    def close(self) -> None:
        if not self.closed:
            self.flush()
            super().close()
