"""What the game needs of a board's MicroPython."""

from typing import NamedTuple

from mastermind_sim import host
from mastermind_sim.errors import Problem

OLDEST = (1, 23)
MPY_FORMAT = 0x306  # version 6.3, as sys.implementation._mpy packs it
ARM = range(4, 9)  # armv6m, which mpy-cross is asked for, and the architectures that include it


def get_micropython() -> str:
    return (
        "Hold BOOTSEL while plugging it in, and copy onto its drive MicroPython from "
        f"micropython.org/download{host.current.advice.image}."
    )


class Interpreter(NamedTuple):
    name: str
    version: tuple[int, ...]
    platform: str
    mpy: int
    machine: str
    serial_number: str = ""

    def __str__(self) -> str:
        return f"MicroPython {dotted(self.version)} on {self.machine}"

    def check(self) -> None:
        if self.name != "micropython":
            raise Problem(f"The board runs {self.name}, not MicroPython. {get_micropython()}")
        if self.platform != "rp2":
            raise Problem(f"The board is {self.machine}, not a Pico. {host.current.advice.choose}")
        if self.version < OLDEST:
            raise Problem(f"The board has {too_old(self.version)}. {get_micropython()}")

    def check_precompiled(self) -> None:
        if self.mpy & 0x3FF != MPY_FORMAT or self.mpy >> 10 & 15 not in ARM:
            raise Problem(
                f"{self} cannot load the game's precompiled files. "
                "Install it with 'mastermind flash --source'."
            )


def too_old(version: tuple[int, ...]) -> str:
    return f"MicroPython {dotted(version)}, which is too old: the game needs {dotted(OLDEST)}"


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
