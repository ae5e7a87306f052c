"""Tells a translator what is missing from their file, and what does not fit."""

from collections.abc import Iterator
from pathlib import Path

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, LINES
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import blanks, read
from mastermind_tools.install.wording import count
from mastermind_tools.sheet.pen import ENCODING
from mastermind_tools.translation import catalogues
from mastermind_tools.translation.tour import pattern_of, tour

MOST_SHOWN = 10  # of the missing sentences, which may be hundreds
MISSING = "missing or marked fuzzy, and so in English"
WRONG_BLANKS = "with other {blanks} than the English has"
NO_LETTER = "with a letter that is not in mastermind/drivers/font.txt"
TOO_LONG = "too long for the screen (shorten these, and build again to check what comes after them)"
NOT_ON_PAPER = "with a letter that the printed sheet and worksheets lack"


def faults(firmware: Firmware, path: Path) -> dict[str, set[str]]:
    """The English of the sentences that have each kind of fault."""
    sentences = catalogues.template(firmware)
    given = {
        str(it.id): str(it.string) for it in read(path) if it.id and it.string and not it.fuzzy
    }
    wanted = {str(message.id) for message in sentences if message.id}
    on_screen, on_paper = (
        {text: given[text] for text in catalogues.used(sentences, on_paper) & given.keys()}
        for on_paper in (False, True)
    )
    letters = set(firmware.font().partition(b"\n")[0].decode() + "\n")
    found = {
        MISSING: wanted - given.keys(),
        WRONG_BLANKS: {it for it in wanted & given.keys() if blanks(it) != blanks(given[it])},
        NO_LETTER: {text for text, words in on_screen.items() if set(words) - letters},
        NOT_ON_PAPER: {text for text, words in on_paper.items() if not printable(words)},
    }
    sound = {text: on_screen[text] for text in set(on_screen).difference(*found.values())}
    return found | {TOO_LONG: misfits(sound, path)}


def misfits(given: dict[str, str], path: Path) -> set[str]:
    """For each text that the screen says is too long, the longest translation that is in it."""
    patterns = {english: pattern_of(words) for english, words in given.items()}
    found = {english for english, words in given.items() if len(font.wrap(words, COLUMNS)) >= LINES}
    for *_stop, too_long in tour(path.stem, path):
        for text in too_long:
            inside = [english for english in given if patterns[english].search(text)]
            found |= set(sorted(inside, key=lambda english: len(given[english]))[-1:])
    return found


def printable(words: str) -> bool:
    return len(words.encode(ENCODING, "ignore")) == len(words)


def report(firmware: Firmware, path: Path) -> Iterator[str]:
    found = {kind: texts for kind, texts in faults(firmware, path).items() if texts}
    if not found:
        yield f"{path.name} has every sentence, and they all fit."
    catalog = read(path)
    for kind, texts in found.items():
        yield f"{path.name} has {count(len(texts), 'sentence')} {kind}:"
        listed = [it for it in catalog if it.id in texts]
        lines = [f"line {it.lineno}: {quoted(str(it.string or it.id))}" for it in listed]
        lines += [f"not in the file: {quoted(it)}" for it in sorted(texts) if it not in catalog]
        shown = lines[:MOST_SHOWN] if kind == MISSING else lines
        yield from (f"  {line}" for line in shown)
        if len(lines) > len(shown):
            yield f"  and {len(lines) - len(shown)} more"


def quoted(sentence: str) -> str:
    return '"' + sentence.replace("\n", "\\n") + '"'
