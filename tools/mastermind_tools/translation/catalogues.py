"""Finds the sentences in the source, and brings .po files up to date with them."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import read

TOOLS = Path(__file__).parents[1]
ON_PAPER = ("sheet", "riddles")  # the folders of the tools that print sentences
MARKS = {"_": None, "N_": None}


def sources(firmware: Firmware) -> Iterator[tuple[str, Path]]:
    """Each file that may have sentences, with the name that a translator is shown."""
    for name, path in firmware.paths().items():
        if name.endswith(".py"):
            yield name.removeprefix("mastermind/").removesuffix(".py"), path
    for folder in ON_PAPER:
        for path in sorted((TOOLS / folder).glob("*.py")):
            yield f"paper/{folder}", path


def template(firmware: Firmware) -> Catalog:
    """Every sentence that is marked with `_` or `N_`."""
    found = Catalog()
    for name, path in sources(firmware):
        for _, text, notes, _ in extract_from_file("python", path, MARKS, ["Translators:"]):
            found.add(text, locations=[(name, 0)], auto_comments=notes)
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
