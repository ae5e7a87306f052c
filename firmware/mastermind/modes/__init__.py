"""The ways to play. Each is a file in this folder, with a subclass of `Mode` in it."""

import sys

from mastermind.play.mode import Mode

# In the menu, a maker's own modes come after the first ten of these, and so keep their numbers.
BUILT_IN = ("solo", "practice", "puzzle", "match", "master", "cracker", "crack_mine")
BUILT_IN += ("riddle", "slippery", "versus", "course")
listed: list[str] = []  # once the folder has been read


def names() -> list[str]:
    """A file whose name starts with _ is not a mode, but something that modes share."""
    if not listed:
        import os

        files = os.listdir(__file__.rpartition("__init__")[0])
        found = {it[: it.rfind(".")] for it in files if it.endswith(".mpy") or it.endswith(".py")}
        own = sorted([name for name in found - set(BUILT_IN) if name[0] not in "_.#"])
        listed.extend([it for it in BUILT_IN[:10] + tuple(own) + BUILT_IN[10:] if it in found])
    return listed


def load(name: str) -> "type[Mode]":
    """The file's own subclass of Mode. Of several, the one that no other is built on."""
    path = "mastermind.modes." + name
    try:
        if path not in sys.modules:
            __import__(path)
    except ImportError:
        if name in names():
            raise
        raise ValueError(name + ".py: This file is missing from modes/. Put it back.")
    kinds = [it for it in sys.modules[path].__dict__.values() if isinstance(it, type)]
    kinds = [kind for kind in kinds if issubclass(kind, Mode) and kind.__module__ == path]
    for kind in sorted(kinds, key=lambda kind: kind.__name__):
        if not any(other is not kind and issubclass(other, kind) for other in kinds):
            return kind
    raise ValueError(name + ".py: It needs a class that is built on Mode: class Mine(Mode):")


def for_saved_game(session: "Session") -> Mode | None:
    """None if the game's mode is not here, or cannot make sense of it."""
    state, name = session.state, session.state.game.mode
    if state.next_mode and state.next_mode not in names():
        state.next_mode = ""
    if name != "solo" and name not in names():
        return None
    kind = session.load_mode(name)
    if name in BUILT_IN:  # whose values never change their type
        for key, value in state.game.memory.items():
            if type(value) is not type(kind.memory.get(key, value)):
                return None
    mode = kind(session)
    return mode if mode.accepts() else None
