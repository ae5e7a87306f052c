"""Your own symbols for the pegs, one of them drawn here."""

from mastermind import kit

kit.glyph(
    "☺",
    """
    .#####.
    #.....#
    #.#.#.#
    #.....#
    #.###.#
    #.....#
    .#####.
    """,
)
kit.pegs("☺♥★XYZ")
