"""A save that cannot be used is set aside, and never overwritten."""

import os

from mastermind.engine.game import Game
from mastermind.save import SaveFile, State, TooNew
from mastermind.words import _


def set_aside(file: SaveFile, error: Exception) -> str:
    """For a save that raised this when it was loaded. Returns what to tell the player."""
    if isinstance(error, TooNew):
        trouble = _("The save is from a newer version.")
    elif isinstance(error, OSError):
        trouble = _("The save cannot be read.")
    else:
        trouble = _("The save was damaged.")
    return trouble + " " + keep(file, copy=False)


def drop_game(file: SaveFile, state: State) -> str:
    """Begins a solo game in place of one that cannot be played. All else carries on."""
    state.game, state.next_mode = Game(state.rules, "solo", counts=True), ""
    return _("I cannot play the saved game.") + " " + keep(file, copy=True)


def keep(file: SaveFile, copy: bool) -> str:
    folder = file.hardware.saves
    try:
        taken, number = os.listdir(folder), 1
        while f"aside{number}" in taken:
            number += 1
        if copy:
            file.put(f"{folder}/aside{number}", file.read())
        else:
            file.hardware.rename(file.path, f"{folder}/aside{number}")
        return _("It is kept as {name}", name="saves/aside" + str(number))
    except OSError:
        file.locked = True
        return _("It is kept, but nothing new can be saved.")
