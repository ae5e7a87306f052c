"""The board's disk on CPython. What a program writes is held in memory, over the copy's files."""

import errno
import io
import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

from mastermind_sim.firmware import Firmware, content_of
from mastermind_sim.storage import CAPACITY, Storage

ENOTEMPTY = 39  # as a board numbers it


def failure(code: int) -> OSError:
    return OSError(code, errno.errorcode[code])


def folders_of(names: Iterable[str]) -> set[str]:
    """All that lie above these, the top included."""
    parents = {posixpath.dirname(name) for name in names if name}
    return parents and parents | folders_of(parents)


class DesktopDisk:
    """A name is a path as the board has it, from the top and without the first slash."""

    def __init__(self, firmware: Firmware, storage: Storage, on_write: Callable[[], None]) -> None:
        installed = firmware.installed()
        self.files: dict[str, Path | bytes] = installed | storage.files
        self.installed_folders = folders_of(installed)
        self.folders = folders_of(self.files) | storage.folders
        self.on_write = on_write
        self.full = storage.full
        # `__file__` is a path on this computer, for the sake of debuggers and coverage.
        tops = (re.escape(top.as_posix()) for top in (firmware.top, firmware.package.parent))
        self.top_here = re.compile(f"^({'|'.join(tops)})(/|$)")

    def written(self) -> dict[str, bytes]:
        return {name: it for name, it in self.files.items() if isinstance(it, bytes)}

    def name_of(self, path: str) -> str:
        return posixpath.normpath("/" + self.top_here.sub("", path)).lstrip("/")

    def read(self, path: str) -> bytes:
        name = self.name_of(path)
        if name not in self.files:
            raise failure(errno.EISDIR if name in self.folders else errno.ENOENT)
        entry = self.files[name]
        return entry if isinstance(entry, bytes) else content_of(name, entry)

    def listdir(self, path: str = "") -> list[str]:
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
        self.folders.add(self.make_room(path))

    def remove(self, path: str) -> None:
        """A file, or an empty folder."""
        name = self.name_of(path)
        if name not in self.files and self.listdir(name):
            raise OSError(ENOTEMPTY, "ENOTEMPTY")
        self.on_write()
        self.files.pop(name, None)
        self.folders.discard(name)

    def rename(self, old: str, new: str) -> None:
        old, new = self.name_of(old), self.name_of(new)
        if old not in {*self.files, *self.folders} or new.rpartition("/")[0] not in self.folders:
            raise failure(errno.ENOENT)
        if new in self.folders:
            raise failure(errno.EISDIR)
        self.on_write()
        inside = re.compile(f"^{re.escape(old)}(?=/|$)")
        for name in list(filter(inside.match, self.files)):
            content = self.read(name)
            del self.files[name]
            self.files[new + name.removeprefix(old)] = content
        self.folders = {inside.sub(lambda _: new, name) for name in self.folders}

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
