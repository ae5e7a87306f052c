"""Time. The chip's tick counter wraps round to 0 every twelve days, and only this file cares."""

TICKS_MASK = 0x3FFFFFFF  # masking a difference undoes the wrap


def between(start: int, end: int) -> int:
    """The milliseconds from one reading of the tick counter to another."""
    return (end - start) & TICKS_MASK


def soonest(one: int, other: int) -> int:
    """The shorter of two waits. A wait of 0 means that nothing is being waited for."""
    return min(one, other) if one and other else one or other


class Clock:
    """Milliseconds since power-on. It never wraps, so a deadline is simply `now() + 1000`."""

    def __init__(self, ticks: "Callable[[], int]") -> None:
        self.ticks = ticks
        self.last_tick = ticks()
        self.total = 0

    def now(self) -> int:
        tick = self.ticks()
        self.total += between(self.last_tick, tick)
        self.last_tick = tick
        return self.total
