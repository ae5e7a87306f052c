"""The simulated handheld: the firmware's own files, with simulated pins in and pixels out."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mastermind_sim.device import Device

__all__ = ["Device"]


def __getattr__(name: str) -> object:
    """Loads `Device` on first use, so that commands which need no simulator start quickly."""
    if name != "Device":
        raise AttributeError(name)
    from mastermind_sim.device import Device

    return Device
