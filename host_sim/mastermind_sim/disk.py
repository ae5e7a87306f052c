"""A board's littlefs filesystem, as the bytes that lie in its flash."""

from contextlib import suppress
from itertools import count, product
from pathlib import PurePosixPath
from typing import Any, cast

from mastermind_sim.errors import Problem

try:
    from littlefs import LittleFS, LittleFSError, UserContext, lfs
except ModuleNotFoundError:
    raise Problem(
        "Images and the emulated Pico need littlefs-python, which is not installed with Python "
        "3.15 or later. Try 'pip install littlefs-python', or use Python 3.14."
    ) from None

BLOCK_SIZE = 4096
FILLER = "~filler"
PICO_START, PICO_BLOCKS = 0x100A0000, 352


class CountingFlash(UserContext):
    """Flash memory that notes which of its blocks are read, and counts erases."""

    def __init__(self, image: bytearray) -> None:
        super().__init__(buffer=image)
        self.blocks_read: set[int] = set()
        self.erases = 0

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.blocks_read.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: Any, block: int) -> int:
        self.erases += 1
        return super().erase(cfg, block)


def mount(image: bytearray, blank: bool = False) -> LittleFS:
    """The filesystem in `image`, with MicroPython's settings. Changes go into `image`."""
    disk = LittleFS(
        CountingFlash(image),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(image) // BLOCK_SIZE,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        # Every MicroPython reads version 2.0. Newer ones make it 2.1 when they first write.
        disk_version=0x00020000 if blank else 0,
    )
    if blank:
        disk.format()
    disk.mount()
    return disk


def pack(files: dict[str, bytes], blocks: int = PICO_BLOCKS) -> bytearray:
    """A fresh filesystem holding these files."""
    image = bytearray(b"\xff" * BLOCK_SIZE * blocks)
    disk = mount(image, blank=True)
    write_all(disk, files)
    for folder, _, names in list(disk.walk("/")):
        # A large folder is split over two logs, which its first and last files are in.
        for name in {*names[:1], *names[-1:]}:
            compact(disk, f"{folder}/{name}")
    return image


def compact(disk: LittleFS, path: str) -> None:
    """Shortens the log that a file is listed in, since every import reads through it.

    littlefs does so only when the log is full, so this fills it with changes that change nothing.
    """
    flash = cast(CountingFlash, disk.context)
    erases = flash.erases
    while flash.erases == erases:
        disk.removeattr(path, "x")


def fill(image: bytearray) -> None:
    """Leaves no free block, and no room in the lists of files, where the smallest ones live."""
    numbers = count()
    for size, folder in product((256 * 1024, 16 * 1024, 2000, 256, 16, 0), ("/saves", "")):
        disk = mount(image)  # afresh, since littlefs cannot always go on after running out
        with suppress(LittleFSError):
            while True:
                # The library's own file objects would close a failed file twice.
                file = lfs.file_open(disk.fs, f"{folder}/{FILLER}{next(numbers)}", "wb")
                try:
                    lfs.file_write(disk.fs, file, bytes(size))
                finally:
                    lfs.file_close(disk.fs, file)


def unpack(image: bytearray) -> dict[str, bytes]:
    """Every file in the filesystem."""
    return read_all(mount(image))


def blocks_in_use(image: bytearray) -> dict[int, bytes]:
    """The blocks that make the filesystem, by number. The others may hold anything.

    A blank block can be one of them: a folder is a pair of blocks, of which the newer counts.
    """
    disk = mount(image)
    read_all(disk)
    numbers = sorted(cast(CountingFlash, disk.context).blocks_read)
    return {n: bytes(image[n * BLOCK_SIZE : (n + 1) * BLOCK_SIZE]) for n in numbers}


def write_all(disk: LittleFS, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        disk.makedirs(str(PurePosixPath("/", name).parent), exist_ok=True)
        with disk.open(name, "wb") as file:
            file.write(content)


def read_all(disk: LittleFS) -> dict[str, bytes]:
    files = {}
    for folder, _, names in disk.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with disk.open(path, "rb") as file:
                files[path] = file.read()
    return files
