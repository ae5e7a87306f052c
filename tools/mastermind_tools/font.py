"""Turns the drawings in the firmware's drivers/font.txt into the font.bin beside them."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from mastermind.drivers.drawing import pixels_of
from mastermind_sim.errors import Problem
from mastermind_tools.cli import plainly
from mastermind_tools.options import firmware_to_change

ASCII = [chr(code) for code in range(32, 127)]


class Glyph(NamedTuple):
    letter: str
    reads_as: str
    pixels: bytes  # eight columns, with bit 0 on top


def read_glyphs(path: Path) -> list[Glyph]:
    text = re.sub(r"(?m)^//.*", "", path.read_text(encoding="utf-8-sig"))
    glyphs = []
    for block in re.split(r"\n\s*\n", text.strip()):
        names, *rows = (line.split() for line in block.splitlines())
        for place, name in enumerate(names):
            parts = re.fullmatch(r"(.)(?:=(.))?", name.replace("space", " "))
            drawing = ["".join(row[place : place + 1]) for row in rows]
            if not parts or not re.fullmatch(r"([.#]{8} ){8}", " ".join(drawing) + " "):
                raise Problem(
                    f"The drawing of {name[:20]} in {path} cannot be read. "
                    "Give it one letter as its name, then eight rows of eight dots and #s."
                )
            glyphs.append(Glyph(parts[1], parts[2] or parts[1], pixels_of(" ".join(drawing))))
    letters = [glyph.letter for glyph in glyphs]
    if letters[: len(ASCII)] != ASCII:
        raise Problem(f"{path} must begin with the ASCII letters. Add your own at the end.")
    if twice := {letter for letter in letters if letters.count(letter) > 1}:
        raise Problem(f"{path} draws {min(twice)} twice. Remove one of the drawings.")
    return glyphs


def pack(glyphs: list[Glyph]) -> bytes:
    """A line of the letters, a line of what they read as, and then all their pixels."""
    letters, read_as, pixels = zip(*glyphs, strict=True)
    return f"{''.join(letters)}\n{''.join(read_as)}\n".encode() + b"".join(pixels)


def make_font(words: list[str]) -> int:
    drivers = firmware_to_change("font", __doc__, words).package / "drivers"
    glyphs = read_glyphs(drivers / "font.txt")
    (drivers / "font.bin").write_bytes(pack(glyphs))
    print(f"Wrote {drivers / 'font.bin'}, with {len(glyphs)} letters.")
    return 0


if __name__ == "__main__":
    sys.exit(plainly(make_font, sys.argv[1:]))
