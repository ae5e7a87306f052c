"""Brings the .po files and their template up to date with the sentences in the source."""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import read, translations
from mastermind_tools.cli import plainly
from mastermind_tools.options import firmware_to_change
from mastermind_tools.output import replace

PAPER = Path(__file__).with_name("paper")
MARKS = {"_": None, "N_": None}


def template(firmware: Firmware) -> Catalog:
    """Every sentence that is marked with `_` or `N_`, and where it is used."""
    paths = firmware.paths() | {f"paper/{it.name}": it for it in sorted(PAPER.glob("*.py"))}
    sources = [(name[:-3], path) for name, path in paths.items() if name.endswith(".py")]
    found = Catalog()
    for name, path in sources:
        for _, text, notes, _ in extract_from_file("python", path, MARKS, ["Translators:"]):
            found.add(text, locations=[(name.removeprefix("mastermind/"), 0)], auto_comments=notes)
    return found


def used(sentences: Catalog, on_paper: bool) -> set[str]:
    """Those that are printed, or else those that are on the screen."""
    return {
        str(message.id)
        for message in sentences
        for name, _ in message.locations
        if name.startswith("paper/") == on_paper
    }


def updated(path: Path, sentences: Catalog) -> bytes:
    """The file, with today's sentences. Translations that are no longer used go to its end."""
    catalog = read(path)
    catalog.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-brace-format")
    written = io.BytesIO()
    write_po(written, catalog, width=0, no_location=path.suffix == ".po", include_lineno=False)
    return written.getvalue().rstrip() + b"\n"


def main(words: list[str]) -> int:
    firmware = firmware_to_change("translation", __doc__, words)
    sentences = template(firmware)
    for path in sorted((firmware.package / "languages").glob("[!.]*.po*")):
        if path.suffix in (".po", ".pot"):
            replace(path, updated(path, sentences))
            missing = len(sentences) - len(translations(path))
            print(f"{path.name} has {len(sentences)} sentences, {missing} of them not translated.")
    return 0


if __name__ == "__main__":
    sys.exit(plainly(main, sys.argv[1:]))
