"""Where the board's parts and tracks go.

Millimetres from the top left corner, seen from the front. No solder joint lies under the Pico or
the battery holder, so both sit flat and every joint can be reached again.
"""

from typing import NamedTuple

Point = tuple[float, float]

TITLE = "Pocket Mastermind"
REVISION = "A"
WIDTH, HEIGHT, CORNER_RADIUS, THICKNESS = 100, 70, 4, 1.6
PAGE_ORIGIN = (98, 60)  # where the top left corner lies on KiCad's page


class Place(NamedTuple):
    """The position of a footprint's own origin, which is its first pad."""

    x: float
    y: float
    angle: float = 0
    back: bool = False


KEY_CENTRES: dict[str, Point] = {
    **{f"ROW{row + 1}": (9, 14 + 12 * row) for row in range(4)},
    **{f"PEG{peg + 1}": (81 + 12 * (peg % 2), 19 + 13 * (peg // 2)) for peg in range(6)},
    "OK": (81, 62),
    "MENU": (19, 62),
}
KEY_FIRST_PAD = (-3.25, -2.25)  # from the key's centre

PLACES = {
    "A1": Place(34.68, 2.6, back=True),
    "BT1": Place(68.7, 65.4, 90, back=True),
    "JP1": Place(48.73, 4.23, back=True),
    "J1": Place(46.19, 12.5, 90),
    "D1": Place(59, 3.6),
    "SW13": Place(82, 2.4, 180),
    "H1": Place(4.5, 4.5),
    "H2": Place(WIDTH - 4.5, 4.5),
    "H3": Place(4.5, HEIGHT - 4.5),
    "H4": Place(WIDTH - 4.5, HEIGHT - 4.5),
}

# How JP1's two shunts lie for each name that the display's first pin may have.
SHUNTS = {"GND": "across", "VCC": "upright"}


class Track(NamedTuple):
    """Joins two parts by the net that they share.

    Each leg, to the next waypoint, runs straight and then turns through 45 degrees.
    """

    start: str
    end: str
    via: tuple[Point, ...] = ()
    back: bool = False
    width: float = 0.3
    net: str = ""  # needed only where the parts share several


TRACKS = [
    # The row keys' tracks pass between the pins of the Pico's left-hand side.
    Track("A1", "SW1", ((19, 11.49),)),
    Track("A1", "SW2", ((19, 24.19),)),
    Track("A1", "SW3", ((19, 34.35),)),
    Track("A1", "SW4", ((19, 41.97), (14.6, 43))),
    # Those of the right-hand peg keys pass between the legs of their neighbours.
    Track("A1", "SW5", ((55.87, 16.75),)),
    Track("A1", "SW6", ((56.16, 19),)),
    Track("A1", "SW7", ((47.95, 29.75),)),
    Track("A1", "SW8", ((48.24, 32),)),
    Track("A1", "SW9", ((75, 42.75),)),
    Track("A1", "SW10", ((75, 45),)),
    Track("A1", "SW11", ((16.9, 52.5), (19.4, 55))),
    Track("A1", "SW12", ((14.6, 49.5),)),
    Track("A1", "J1", net="SDA"),
    Track("A1", "J1", ((39, 14.4),), back=True, net="SCL"),
    Track("A1", "JP1", ((24, 8.95),), back=True, width=0.4),
    Track("JP1", "J1", width=0.6, net="PIN1"),
    Track("JP1", "J1", ((51.2, 5.5), (51.2, 10.03)), width=0.6, net="PIN2"),
    Track("BT1", "SW13", ((71.3, 68), (87, 66), (80, 5)), back=True, width=0.8),
    Track("SW13", "D1", ((80, 7),), width=0.8),
    Track("D1", "A1", ((57, 1.6), (37, 3.87), (19, 3.87)), width=0.4),
]

# Vias that tie the front's ground, which the tracks cut into pieces, to the back's.
STITCHES = ((21, 19), (21, 28), (23.5, 41.5), (80, 11), (30, 62))

# No ground is poured where a scratch or a blob of solder could short the cells: under the holder,
# round its + pin, or round the power switch. Each is a side, then two opposite corners.
BARE_AREAS = (
    ("back", (37.5, 15), (76, 68.5)),
    ("front", (65, 61.5), (72.5, HEIGHT)),
    ("front", (73.5, 0), (86.5, 5.5)),
    ("back", (73.5, 0), (86.5, 5.5)),
)
