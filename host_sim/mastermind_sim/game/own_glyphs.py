"""Finds the letters that add-ons draw with `kit.glyph`, so that the screen can be read back."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mastermind.drivers.drawing import pixels_of


def with_own_glyphs(font: bytes, addons: Iterable[Path]) -> bytes:
    letters, plain, drawings = font.split(b"\n", 2)
    for path in addons:
        with suppress(SyntaxError, ValueError):  # the firmware will be the one to say why
            for letter, pixels in glyphs_in(path):
                letters += letter.encode()
                plain += letter.encode()
                drawings += pixels
    return b"\n".join([letters, plain, drawings])


def glyphs_in(path: Path) -> Iterator[tuple[str, bytes]]:
    """Only those whose letter and drawing are written in the call itself."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func, [ast.Constant(str(letter)), ast.Constant(str(art))]):
                if ast.unparse(func).endswith("glyph") and len(letter) == 1 and letter != "\n":
                    yield letter, pixels_of(art)
