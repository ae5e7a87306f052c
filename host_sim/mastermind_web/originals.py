"""The files that everyone starts with. The browser keeps only what differs from them."""

from functools import cache
from pathlib import Path

from mastermind_sim.firmware import Firmware
from mastermind_tools.bugs import BUGS
from mastermind_tools.install import manifest

Files = dict[str, str]

HERE = Path(__file__).parent
MINE = "my-game"
COPIES = (MINE, *BUGS)
# Where each file in starters/ is to begin with. New files start from them too.
STARTERS = {"add-on": f"{MINE}/addons/mine.py", "test": "test_game.py", "codebreaker": "player.py"}


def text_of(content: bytes) -> str:
    """The page holds every file as text. Nothing is lost, even from one that is not."""
    return content.decode("utf-8", "surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


@cache
def firmware() -> Files:
    return {name: text_of(path.read_bytes()) for name, path in Firmware().paths().items()}


def templates() -> Files:
    return {path.stem: path.read_text("utf-8") for path in (HERE / "starters").glob("*.py")}


def starters() -> Files:
    """What is laid over the copies of the firmware, and beside them."""
    planted = {f"{copy}/{bug.file}": bug.plant(firmware()[bug.file]) for copy, bug in BUGS.items()}
    return {name: templates()[kind] for kind, name in STARTERS.items()} | planted


@cache
def originals() -> Files:
    copied = {f"{copy}/{name}": text for copy in COPIES for name, text in firmware().items()}
    return copied | starters()


def digests() -> dict[str, str]:
    """An edit notes its original's digest, so that a later site can tell if that has changed."""
    return {name: manifest.digest(bytes_of(text)) for name, text in firmware().items()}


def digests_in_2_0() -> dict[str, str]:
    """For work from release 2.0, which noted none."""
    return dict(sorted(manifest.decode((HERE / "release-2.0.txt").read_bytes())))
