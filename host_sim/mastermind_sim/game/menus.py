"""Picks items from the game's lists by name, as a player does: by reading the screen."""

import re
from typing import TYPE_CHECKING

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import catalogue

if TYPE_CHECKING:
    from mastermind_sim.device import Device


MOST_SCREENS = 12  # in case a screen keeps changing by itself


def choose(device: "Device", name: str, may_open_menu: bool) -> None:
    state = device.saved
    path = state and device.firmware.languages().get(state.language)
    translations = catalogue.translations(path) if path else {}
    labels, more = wordings(name, translations), wordings("OK: more", translations)
    seen: list[list[str]] = []
    while not (key := key_for(labels, device.screen)):
        screen = device.screen
        is_new = screen not in seen
        seen.append(screen)
        if is_new and words_of(screen[-1]) in more:
            device.press("ok")
        elif may_open_menu and seen.count(screen) < 3 and len(seen) < MOST_SCREENS:
            device.press("menu")  # which opens the menu, or goes back towards it
        else:
            items = dict.fromkeys(item for it in seen for item in items_on(it).values())
            found = ", ".join(f"'{' '.join(item.split())}'" for item in items) or "no list"
            raise Problem(f"There is no item '{name}' to choose. The screen offered {found}.")
    device.press(key)


def wordings(english: str, translations: dict[str, str]) -> set[str]:
    """The ways in which some English words may stand on the screen."""
    wanted = words_of(english)
    return {wanted, *(words_of(translations[it]) for it in translations if words_of(it) == wanted)}


def words_of(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def items_on(screen: list[str]) -> dict[str, str]:
    """Each item's label and value, by its key."""
    return dict(re.findall(r"(?m)^([1-8]) (\S.*?) *$", "\n".join(screen)))


def key_for(labels: set[str], screen: list[str]) -> str | None:
    """A whole label comes before one that only starts with these words, or is cut short."""
    items = items_on(screen).items()
    whole = [key for key, item in items if words_of(item.partition("  ")[0]) in labels]
    partly = [
        key
        for key, item in items
        for label in labels
        if f"{words_of(item)} ".startswith(f"{label} ")
        or ("…" in item and label.startswith(words_of(item.partition("…")[0])))
    ]
    return next(iter(whole + partly), None)
