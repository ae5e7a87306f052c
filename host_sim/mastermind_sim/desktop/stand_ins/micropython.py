"""MicroPython's `micropython`. Native and viper functions run as plain Python."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mastermind_sim.desktop.chip import Chip

_chip: Chip = globals()["program"].chip


def const(value: Any) -> Any:
    return value


native = viper = const


def _pointer(kind: Any, buffer: Any) -> memoryview:
    return memoryview(buffer.encode() if isinstance(buffer, str) else buffer).cast("B").cast(kind)


VIPER_NAMES = {
    "ptr8": partial(_pointer, "B"),
    "ptr16": partial(_pointer, "H"),
    "ptr32": partial(_pointer, "i"),
}


def schedule(function: Callable[[Any], object], argument: object) -> None:
    _chip.soft.append(partial(function, argument))


def alloc_emergency_exception_buf(size: int) -> None:
    """CPython needs none."""
