"""The way out to the page. The other end is worker.ts, and messages.ts lists what is sent."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from math import inf
from typing import Any

from mastermind_sim.desktop.turns import EndlessLoop

link: Any = import_module("worker_link")


def send(kind: str, **details: object) -> None:
    link.send(json.dumps({"kind": kind, **details}))


def wait_for_news(seconds: float) -> None:
    """Until the page sends something, or for this long at most."""
    import_module("pyodide.ffi").run_sync(link.news(seconds * 1000))


def received() -> Iterator[dict[str, Any]]:
    while text := link.inbox.shift():
        yield json.loads(text)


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


def ring(*_: object) -> None:
    if link.alarmAt != inf:
        raise EndlessLoop("This never ends, so it was stopped.")


signal.signal(signal.SIGINT, ring)
