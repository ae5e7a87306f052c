"""Reads a translator's .po file, and compiles it into the table that a device looks words up in."""

import re
import struct
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from mastermind.languages.catalogue import hash_of
from mastermind_sim.errors import Problem

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

# Babel would take a string with a quote missing, and lose a letter of it.
LINE = re.compile(r'\s*(#.*|(msg\S+\s+)?"([^"\\]|\\.)*")?\s*')
BLANK = re.compile(r"\{\w*\}|[{}]")
MOST_BYTES = 65_535


def read(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeError:
        raise Problem(f"{path} is not in UTF-8. Save it again with that encoding.") from None
    try:
        wrong = next((at for at, line in enumerate(lines) if not LINE.fullmatch(line)), None)
        if wrong is None:
            # These are comments, with the earlier English of a sentence that is no longer used.
            lines = ["" if line.startswith("#~|") else line for line in lines]
            return read_po(lines, abort_invalid=True)
    except PoFileError as error:
        wrong = error.lineno
    raise Problem(
        f'Line {wrong + 1} of {path} is mistyped. Write a translation as msgstr "your words", '
        'with \\" for a quote inside it.'
    )


def blanks(sentence: str) -> set[str]:
    return set(BLANK.findall(sentence))


def translations(path: Path) -> dict[str, str]:
    """By their English. One that is marked fuzzy, or has the wrong blanks, is left out."""
    return translations_in(path, path.read_bytes())


@lru_cache(maxsize=32)
def translations_in(path: Path, _content: bytes) -> dict[str, str]:
    """The content is given so that an edited file is read again."""
    given = {
        str(it.id): str(it.string) for it in read(path) if it.id and it.string and not it.fuzzy
    }
    return {english: words for english, words in given.items() if blanks(english) == blanks(words)}


def compiled(path: Path) -> bytes:
    """The firmware's languages/catalogue.py describes the layout."""
    index = texts = b""
    for number, words in sorted((hash_of(it), words) for it, words in translations(path).items()):
        texts += words.encode()
        if len(texts) > MOST_BYTES:
            raise Problem(f"{path} has more than 64 KB of translations. Shorten them.")
        index += struct.pack("<II", number, len(texts))
    return struct.pack("<I", len(index)) + index + texts
