"""The font's drawings. `python -m mastermind_tools.font` turns them into the firmware's font.bin.

The first drawing is character 15. From the space onwards they follow ASCII, except that | and ~
are the two blocks of a bar chart.
"""

from pathlib import Path


def glyphs() -> dict[str, bytes]:
    """Each character's eight columns, with bit 0 on top, in the order drawn."""
    drawings = (Path(__file__).parent / "glyphs.txt").read_text(encoding="utf-8")
    font = {}
    for block in drawings.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            font[name] = bytes(
                sum((row[x] == "#") << y for y, row in enumerate(rows)) for x in range(8)
            )
    return font
