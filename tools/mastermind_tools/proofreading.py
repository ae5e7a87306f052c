"""Tells a translator what is missing from their file, and what does not fit."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, LINES
from mastermind_sim.device import Device
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import blanks, read
from mastermind_sim.script import parse, perform
from mastermind_tools.commands.copy import copy_firmware
from mastermind_tools.paper.pen import ENCODING
from mastermind_tools.shipped import shipped
from mastermind_tools.translation import template, used
from mastermind_tools.wording import count

SNAPSHOTS = sorted(shipped("tests/firmware/screens").glob("*.txt"))
TEN_KEYS = "ten-keys"  # the one snapshot that needs other wiring
MOST_SHOWN = 10  # of the missing sentences, which may be hundreds
MISSING = "missing or marked fuzzy, and so in English"
WRONG_BLANKS = "with other {blanks} than the English has"
NO_LETTER = "with a letter that is not in mastermind/drivers/font.txt"
TOO_LONG = "too long for the screen (shorten these, and build again to check what comes after them)"
NOT_ON_PAPER = "with a letter that the printed sheet and worksheets lack"


def report(firmware: Firmware, path: Path) -> Iterator[str]:
    found = {kind: texts for kind, texts in faults(firmware, path).items() if texts}
    if not found:
        yield f"{path.name} has every sentence, and they all fit."
    catalog = read(path)
    for kind, texts in found.items():
        yield f"{path.name} has {count(len(texts), 'sentence')} {kind}:"
        lines = [f'  line {it.lineno}: "{it.string or it.id}"' for it in catalog if it.id in texts]
        lines += [f'  not in the file: "{it}"' for it in sorted(texts) if it not in catalog]
        if kind == MISSING and len(lines) > MOST_SHOWN:
            lines[MOST_SHOWN:] = [f"  and {len(lines) - MOST_SHOWN} more"]
        yield from (line.replace("\n", "\\n") for line in lines)


def faults(firmware: Firmware, path: Path) -> dict[str, set[str]]:
    """The English of the sentences that have each kind of fault."""
    sentences = template(firmware)
    on_screen, on_paper = used(sentences, on_paper=False), used(sentences, on_paper=True)
    usable = [it for it in read(path) if it.id in on_screen | on_paper and not it.fuzzy]
    given = {str(it.id): str(it.string) for it in usable if it.string}
    letters = set(firmware.font().partition(b"\n")[0].decode() + "\n")
    printable = set(bytes(range(256)).decode(ENCODING, "ignore"))
    found = {
        MISSING: (on_screen | on_paper) - given.keys(),
        WRONG_BLANKS: {it for it in given if blanks(it) != blanks(given[it])},
        NO_LETTER: {it for it in given if it in on_screen and set(given[it]) - letters},
        NOT_ON_PAPER: {it for it in given if it in on_paper and set(given[it]) - printable},
    }
    sound = {it: given[it] for it in on_screen.difference(*found.values())}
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


def tour(language: str, extra: Path | None = None) -> Iterator[tuple[Path, str, Device, set[str]]]:
    """Visits every screen of the built-in game, with any `extra` .po file.

    Each line of a snapshot that starts with > is the steps to one screen. The tour stops after
    each, with the texts that did not fit on the way there.
    """
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy_firmware(copy)
        if extra:
            (copy / "mastermind/languages" / extra.name).write_bytes(extra.read_bytes())
        config = (copy / "config.py").read_text(encoding="utf-8")
        for snapshot in SNAPSHOTS:
            more = "\nOK_KEY = MENU_KEY = None\n" if snapshot.stem == TEN_KEYS else ""
            (copy / "config.py").write_text(config + more, encoding="utf-8")
            with Device(secret="3632", seed=0, firmware=copy, language=language) as device:
                for line in lines_of(snapshot):
                    too_long = set()
                    for step in parse(line) or ["show"]:
                        perform(device, [step])
                        too_long |= set(device.module("mastermind.ui").too_long)
                    yield snapshot, line, device, too_long
                assert not device.error, device.error


def lines_of(snapshot: Path) -> list[str]:
    return re.findall(r"(?m)^> ?(.*)", snapshot.read_text("utf-8"))


def pattern_of(words: str) -> re.Pattern[str]:
    """Finds a sentence however it is wrapped, and whatever is in its blanks."""
    parts = re.split(r"\{\w+\}", words)
    # A blank at either end adds nothing, and would slow the search.
    escaped = [r"\s+".join(map(re.escape, part.split())) for part in parts if part.strip()]
    return re.compile(".{1,34}".join(escaped), re.DOTALL)
