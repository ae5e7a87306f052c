"""The files that everyone starts with. The browser keeps only what differs from them."""

from functools import cache
from pathlib import Path

from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.board_files import board_files
from mastermind_tools.bugs import BUGS

Files = dict[str, str]

MINE = "my-game"
COPIES = (MINE, *BUGS)


def text_of(content: bytes) -> str:
    """The page holds every file as text. Nothing is lost, even from one that is not."""
    return content.decode("utf-8", "surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


@cache
def firmware() -> Files:
    return {name: text_of(path.read_bytes()) for name, path in Firmware().paths().items()}


@cache
def starters() -> Files:
    """What is laid over the copies of the firmware, and beside them."""
    found = board_files(Path(__file__).with_name("starters"))
    planted = {f"{copy}/{bug.file}": bug.plant(firmware()[bug.file]) for copy, bug in BUGS.items()}
    return {name: text_of(path.read_bytes()) for name, path in found} | planted


@cache
def originals() -> Files:
    copied = {f"{copy}/{name}": text for copy in COPIES for name, text in firmware().items()}
    return copied | starters()
