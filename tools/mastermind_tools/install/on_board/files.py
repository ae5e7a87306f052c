"""MicroPython, sent to the board's memory: the board's half of `Board`'s file methods."""

# ruff: noqa: PTH102, PTH116, PTH123
# pyright: reportAttributeAccessIssue=false, reportMissingImports=false
import binascii
import errno
import gc
import hashlib
import os
import time

import rp2
import vfs

FOLDER = 0x4000

buffer = memoryview(bytearray(1024))
os.chdir("/")  # a boot.py may have gone elsewhere


def digest(name: str) -> str:
    sha = hashlib.sha256()
    with open(name, "rb") as file:
        while size := file.readinto(buffer):
            sha.update(buffer[:size])
    return binascii.hexlify(sha.digest()[:8]).decode()


def survey(places: "list | None", folder: str = "") -> dict:
    found = {}
    for entry in os.ilistdir(folder):
        name = folder + entry[0]
        if not folder and places is not None and name not in places:
            continue
        if entry[1] & FOLDER:
            found[name] = None
            found.update(survey(places, name + "/"))
        else:
            try:
                found[name] = digest(name)
            except OSError:
                found[name] = "unreadable"
    return found


def read(name: str, start: int, size: int) -> bytes:
    with open(name, "rb") as file:
        file.seek(start)
        return binascii.b2a_base64(file.read(size))


def remove(name: str) -> None:
    (os.rmdir if os.stat(name)[0] & FOLDER else os.remove)(name)


def make_folder(name: str) -> None:
    try:
        os.mkdir(name)
    except OSError as error:
        if error.errno != errno.EEXIST:
            raise


def write(name: str, mode: str, text: bytes) -> None:
    with open(name, mode) as file:
        file.write(binascii.a2b_base64(text))


def stamp_times(mtime: bool) -> None:
    # A time stamp on each file makes its folder half as long again for an import to read.
    try:
        disk = vfs.VfsLfs2(rp2.Flash(), progsize=256, mtime=mtime)
    except OSError:
        return  # this MicroPython has another kind of filesystem
    vfs.umount("/")
    vfs.mount(disk, "/")
    os.chdir("/")


def compact_log(name: str) -> None:
    # A folder is a log of changes, which every import reads through. littlefs shortens it only
    # when it is full, after 16 changes. So touch this file in it until that takes long.
    quickest = 1 << 28
    gc.collect()
    for _ in range(17):
        with open(name, "ab"):
            start = time.ticks_us()
        took = time.ticks_diff(time.ticks_us(), start)
        if took > 2 * quickest:
            break
        quickest = min(quickest, took)
