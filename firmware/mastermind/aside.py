"""Keeps a save that cannot be used, so that it is never overwritten."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware


def rename(hardware: "Hardware", trouble: str) -> str:
    """Renames the save, and returns what to tell the player."""
    try:
        taken = os.listdir(hardware.saves)
        number = 1
        while "aside%d" % number in taken:
            number += 1
        hardware.rename(hardware.saves + "/game", "%s/aside%d" % (hardware.saves, number))
        return "The save\n%s.\nIt is kept as\nsaves/aside%d" % (trouble, number)
    except OSError:
        hardware.saves += "/game"  # which is no folder, so every save now fails
        return "The save\n%s.\nIt is kept, but\nnothing new can\nbe saved." % trouble
