"""MicroPython's `gc`. The heap is not simulated, so there is nothing to collect or to weigh."""

from mastermind_sim.desktop.chip import missing_from

__getattr__ = missing_from("gc")


def collect() -> None:
    """Does nothing."""


enable = disable = collect
