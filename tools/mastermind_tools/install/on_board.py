"""The board's half of `Board`: MicroPython that is sent to its memory, and needs no file there."""

# ruff: noqa: PTH102, PTH116, PTH123
# pyright: reportAttributeAccessIssue=false, reportMissingImports=false, reportArgumentType=false
import binascii
import gc
import hashlib
import os
import sys
import time

import machine
import rp2
import vfs
from machine import I2C, PWM, Pin, SoftI2C

FOLDER = 0x4000
MOST_NAPS = 50  # in a row. A program that takes so many is only waiting for a key.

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
    try:
        with open(name, "rb") as file:
            file.seek(start)
            return binascii.b2a_base64(file.read(size))
    except OSError:
        return b""  # the survey shows whether it is missing or unreadable


def remove(name: str) -> None:
    (os.rmdir if os.stat(name)[0] & FOLDER else os.remove)(name)


def make_folder(name: str) -> None:
    try:
        os.stat(name)
    except OSError:
        os.mkdir(name)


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


def run_config(source: bytes) -> dict:
    settings = {}
    exec(source, settings)
    return {name: repr(value) for name, value in settings.items() if name.isupper()}


def held_at(level: int, numbers: list) -> list:
    """Those of the pins that stay at this level, though they are pulled the other way."""
    pull = Pin.PULL_DOWN if level else Pin.PULL_UP
    pins = {number: Pin(number, Pin.IN, pull) for number in numbers}
    for _ in range(4):
        time.sleep_ms(5)
        numbers = [number for number in numbers if pins[number].value() == level]
    return numbers


def joined_to(row: int, columns: list) -> list:
    pin = Pin(row, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0)
    low = held_at(0, columns)
    pin.value(1)
    return low


def beep(number: int) -> None:
    wave = PWM(Pin(number), freq=2000, duty_u16=32768)
    time.sleep_ms(100)
    wave.deinit()
    Pin(number, Pin.OUT, value=0)


def answering(bus: I2C | SoftI2C) -> int | None:
    for address in (0x3C, 0x3D):
        try:
            bus.writeto(address, b"\x80\xe3")  # every controller's command to do nothing
            return address
        except OSError:
            pass
    return None


def find_display(sda: int, scl: int, reset: int | None) -> int | None:
    if reset is not None:
        pin = Pin(reset, Pin.OUT, value=0)
        time.sleep_ms(1)
        pin.value(1)
        time.sleep_ms(100)
    return answering(I2C(sda // 2 % 2, sda=Pin(sda), scl=Pin(scl)))


def find_swapped_display(sda: int, scl: int) -> int | None:
    # The I2C hardware cannot exchange its two pins, but software can.
    return answering(SoftI2C(sda=Pin(scl), scl=Pin(sda), freq=100_000))


class Waiting(BaseException):
    pass


class Watched:
    """Takes the place of `time` or `machine`, and counts the program's naps."""

    naps = 0

    def __init__(self, module: object) -> None:
        self.module = module

    def __getattr__(self, name: str) -> object:
        return getattr(self.module, name)

    def sleep_ms(self, ms: int) -> None:
        self.naps = self.naps + 1 if ms <= 1 else 0
        if self.naps == MOST_NAPS:
            raise Waiting
        time.sleep_ms(ms)

    def idle(self, *_: object) -> None:
        self.sleep_ms(1)

    lightsleep = idle


def start_the_game(heartbeat: str, every_ms: int) -> str:
    """Says how far main.py got: "started", "crashed" or "ended"."""
    timer = machine.Timer(period=every_ms, callback=lambda _: print(heartbeat, end=""))
    sys.modules.update(time=Watched(time), machine=Watched(machine))
    try:
        with open("main.py") as file:
            exec(compile(file.read(), "main.py", "exec"), {"__name__": "__main__"})
    except Waiting:
        return "crashed" if "mastermind.crash" in sys.modules else "started"
    except SystemExit:
        pass
    finally:
        timer.deinit()
    return "ended"
