"""The way out to the page. The other end is worker.ts."""

import io
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from mastermind_sim import host
from mastermind_sim.errors import EndlessLoop, Problem
from mastermind_tools.install.manifest import digest

link, ffi = import_module("worker_link"), import_module("pyodide.ffi")
LONGEST_LINE = 2000


class Superseded(BaseException):
    """The page has a newer version to run."""


def answer(name: str, arguments: Any) -> None:
    """Calls the function of this package that the page names, such as "game.start"."""
    module, function = name.split(".")
    try:
        result = getattr(import_module(f"{__package__}.{module}"), function)(*arguments.to_py())
        send("done", result)
    except (Problem, Superseded) as problem:
        send("failed", str(problem))


def send(callback: str, *arguments: object) -> None:
    """Calls one of the callbacks that the page has given for this call."""
    link.send(callback, ffi.to_js(arguments))


def ask(callback: str, *arguments: object) -> Any:
    """The same, but waits for its result."""
    return ffi.run_sync(link.ask(callback, ffi.to_js(arguments)))


class Printer(io.TextIOBase):
    """A stdout that sends the page each line, up to a limit."""

    encoding = "utf-8"

    def __init__(self, most_lines: int) -> None:
        self.line = ""
        self.room = most_lines

    def write(self, text: str) -> int:
        *whole, rest = (self.line + text).split("\n")
        self.line = rest[:LONGEST_LINE]
        for line in whole[: self.room]:
            self.room -= 1
            send("print", line[:LONGEST_LINE] if self.room else "(And so on.)")
        return len(text)


def limit(seconds: float, why: str = "") -> None:
    """The page ends this worker unless the call is over, or has a new limit, by then. 0 is none."""
    send("limit", seconds, why)


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Raises EndlessLoop at whichever line is running when the time is up.

    The time of an outer `patience` does not run meanwhile.
    """
    outer = link.setAlarm(seconds * 1000)
    try:
        yield
    finally:
        link.setAlarm(outer)


def interrupt(*_: object) -> None:
    raise Superseded if link.superseded else EndlessLoop("This never ends, so it was stopped.")


def precompiled(name: str, source: bytes) -> bytes:
    """What site.py made of this file, unless it has been edited since."""
    ready = Path(__file__).parents[2] / "precompiled" / name / digest(source)
    return ready.read_bytes() if ready.is_file() else b""


ADVICE = host.Advice(
    again="try again",
    install="press Install",
    emulate="try it on a real Pico",
    image="",
    choose="Choose a Pico.",
)
BROWSER = host.Host(False, False, patience, precompiled=precompiled, advice=ADVICE)
host.use(BROWSER)
signal.signal(signal.SIGINT, interrupt)
