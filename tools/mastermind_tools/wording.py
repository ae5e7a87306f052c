"""Counts, lists and names, as they go into a sentence."""

from collections.abc import Collection


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listing(names: Collection[str], most: int = 4) -> str:
    shown = sorted(names)
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
