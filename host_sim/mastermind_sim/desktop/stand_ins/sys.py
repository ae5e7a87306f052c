"""MicroPython's `sys`. Its name for the interpreter is the true one, so that code can tell."""

from types import SimpleNamespace
from typing import Any

from mastermind_sim.desktop.chip import traceback_of
from mastermind_sim.desktop.program import Program

_program: Program = globals()["program"]

implementation = SimpleNamespace(
    name="cpython",
    version=(1, 26, 1, ""),
    _machine=f"{_program.chip.circuit.model.name} with RP2040",
)
platform = "rp2"
byteorder = "little"
maxsize = 2**31 - 1
modules = _program.modules
path = _program.path
stdout = stderr = SimpleNamespace(write=_program.chip.printed.append)


def exit(status: object = 0) -> None:
    raise SystemExit(status)


def print_exception(error: BaseException, file: Any = stdout) -> None:
    file.write(traceback_of(error))
