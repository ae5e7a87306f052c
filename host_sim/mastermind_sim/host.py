"""What the simulator needs of the computer that it runs on. A browser hands in its own."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple


class Advice(NamedTuple):
    """The parts of our messages that name a command, where a web page has a button."""

    again: str = "run the same command again"
    install: str = "run 'mastermind flash' (with --firmware, for a version of your own)"
    emulate: str = "try --pico"
    image: str = " or the file that 'mastermind image' makes"
    choose: str = "Name a Pico with --port."


class Host(NamedTuple):
    threads: bool = True  # without them, programs run as desktop/pausing.py describes
    processes: bool = True  # without them there is no mpy-cross, and no need to lock the saves
    # Without threads: a limit of so many seconds, which raises EndlessLoop in whatever is running.
    patience: Callable[[float], AbstractContextManager[object]] = nullcontext
    # Without threads: hears of so many milliseconds of a sleep that cannot be paused.
    meanwhile: Callable[[float], object] = lambda _ms: None
    # The .mpy or .bin that was made earlier from a file of this name and content, if any.
    precompiled: Callable[[str, bytes], bytes] = lambda _name, _source: b""
    # Called several times a second while a program keeps the simulator waiting.
    while_busy: Callable[[], object] = lambda: None
    advice: Advice = Advice()


current = Host()


def use(host: Host) -> None:
    global current
    current = host
