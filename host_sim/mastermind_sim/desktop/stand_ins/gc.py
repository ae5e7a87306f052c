"""MicroPython's `gc`. The heap is not simulated, so there is nothing to collect or to weigh."""


def collect() -> None:
    """Does nothing."""


enable = disable = collect
