"""The way out to the page. The other end is worker.ts, and messages.ts lists what is sent."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from mastermind_sim import host
from mastermind_sim.errors import EndlessLoop, Problem
from mastermind_tools.install.manifest import digest

link: Any = import_module("worker_link")


class Superseded(BaseException):
    """The page has a newer version to run."""


def send(kind: str, **details: object) -> None:
    link.send(json.dumps({"kind": kind, **details}))


def answer(module: str, request: str) -> str:
    """Calls the function that the page names."""
    server, given = import_module(f"{__package__}.{module}"), json.loads(request)
    try:
        return json.dumps({"value": getattr(server, given.pop("call"))(**given)})
    except (Problem, Superseded) as problem:
        return json.dumps({"problem": str(problem)})


def limit(seconds: float, why: str = "") -> None:
    """The page ends this worker unless the call is over, or has a new limit, by then. 0 is none."""
    send("limit", seconds=seconds, why=why)


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Raises EndlessLoop at whichever line is running when the time is up.

    Any patience around this one stands still meanwhile.
    """
    outer = link.setAlarm(seconds * 1000)
    try:
        yield
    finally:
        link.setAlarm(outer)


def interrupt(*_: object) -> None:
    if link.superseded:
        raise Superseded
    raise EndlessLoop("This never ends, so it was stopped.")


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
