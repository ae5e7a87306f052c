"""MicroPython's `micropython`. Native and viper functions run as plain Python."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mastermind.viper import const
from mastermind_sim.desktop.chip import Chip

_chip: Chip = globals()["program"].chip


native = viper = const


def schedule(function: Callable[[Any], object], argument: object) -> None:
    _chip.soft.append(partial(function, argument))


def alloc_emergency_exception_buf(size: int) -> None:
    """CPython needs none."""
