"""MicroPython's `time`, on the simulated clock."""

import calendar
import time as real_time

from mastermind_sim.desktop.chip import Chip, whole
from mastermind_sim.desktop.pausing import pausable

_chip: Chip = globals()["program"].chip
_PERIOD = 2**30
_WRAP_US = 3_000_000  # the counters wrap this soon after power-on, so every test crosses the wrap
_POWER_ON = 1609459200  # a Pico always wakes up on 1 January 2021


def ticks_us() -> int:
    _chip.poll(weight=7)  # whatever counts microseconds is probably waiting for a few
    return (_chip.now - _chip.started_at - _WRAP_US) % _PERIOD


def ticks_ms() -> int:
    _chip.poll()
    return (_chip.now - _chip.started_at - _WRAP_US) // 1000 % _PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    if abs(delta) >= _PERIOD // 2:
        raise OverflowError("ticks interval overflow")
    return (ticks + delta) % _PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


async def _sleep(us: int) -> None:
    if whole(us) > 0:
        await _chip.sleep(us)
    else:
        _chip.poll()


sleep_us = pausable(_sleep)
sleep_ms = pausable(lambda ms: _sleep(ms * 1000))
sleep = pausable(lambda seconds: _sleep(int(seconds * 1000) * 1000))


def time_ns() -> int:
    _chip.poll()
    return _POWER_ON * 10**9 + (_chip.now - _chip.started_at) * 1000


def time() -> int:
    return time_ns() // 10**9


def gmtime(seconds: int | None = None) -> tuple[int, ...]:
    return real_time.gmtime(time() if seconds is None else seconds)[:8]


localtime = gmtime


def mktime(moment: tuple[int, ...]) -> int:
    return calendar.timegm(moment)
