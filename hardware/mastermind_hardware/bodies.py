"""The space that the board's parts take up, as boxes.

These are in the case's frame: x to the right, y up, and z out of the board's front face.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .displays import PINS_FROM_TOP, Display
from .footprints import Footprint
from .layout import HEIGHT, THICKNESS, Point
from .wiring import KEYS

Point3 = tuple[float, float, float]


class Shape(NamedTuple):
    """Part of a component: a rectangle of its footprint's drawing, and heights off the board."""

    name: str
    rectangle: tuple[float, float, float, float]
    heights: tuple[float, float]


class Body(NamedTuple):
    name: str
    low: Point3
    high: Point3

    @property
    def centre(self) -> list[float]:
        return [(low + high) / 2 for low, high in zip(self.low, self.high, strict=True)]


# Outlines follow KiCad's footprints. Heights are typical ones, rounded up.
KEY = [
    Shape("switch", (0.25, -0.75, 6.25, 5.25), (0, 3.9)),
    Shape("plunger", (1.5, 0.5, 5, 4), (3.9, 5)),
]
SHAPES = {
    **{key.reference: KEY for key in KEYS},
    "A1": [
        Shape("pico", (-1.61, -1.37, 19.39, 49.63), (0, 3.5)),  # on its 2.5 mm pin headers
        Shape("chips", (2.4, 3, 15.4, 44), (3.5, 5.5)),
        Shape("usb", (4.89, -2.67, 12.89, 3), (3.5, 6.3)),
        Shape("bootsel", (3.79, 8.51, 6.99, 12.76), (5.5, 6.1)),
        Shape("debug socket", (5.4, 44, 12.4, 49.63), (3.5, 8)),  # on a Pico H
    ],
    "BT1": [Shape("holder", (-2.59, -6.75, 49.91, 30.75), (0, 13.5))],  # tape included
    "JP1": [Shape("shunts", (-1.27, -1.27, 3.81, 3.81), (0, 10))],
    "D1": [Shape("diode", (2.48, -1.35, 7.68, 1.35), (0, 3.2))],
    "SW13": [
        Shape("power switch", (-2.3, -2.2, 6.3, 2.2), (0, 5)),
        Shape("slider", (0, 2.2, 4, 6.2), (1.2, 3.6)),  # in both of its positions
    ],
}
LEG_LENGTH = 2.5  # beyond the far side of the board, once trimmed
HEADER_LEG_LENGTH = 4.5  # the Pico's pins need no trimming


def upright(point: Point) -> Point:
    """From KiCad's frame, where y runs down, to the case's."""
    return point[0], HEIGHT - point[1]


def _display(display: Display) -> list[Shape]:
    # J1's footprint runs along y, so the module hangs from it towards -x.
    (width, height), middle = display.module, 3.81
    outline = (PINS_FROM_TOP - height, middle - width / 2, PINS_FROM_TOP, middle + width / 2)
    return [Shape("display", outline, (2.5, 5.9))]


def _body(name: str, corners: list[Point], heights: tuple[float, float], back: bool) -> Body:
    xs, ys = zip(*map(upright, corners), strict=True)
    zs = [-THICKNESS - height if back else height for height in heights]
    return Body(name, (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs)))


def bodies(parts: dict[str, Footprint], display: Display) -> Iterator[Body]:
    for reference, shapes in (SHAPES | {"J1": _display(display)}).items():
        part = parts[reference]
        for name, (x0, y0, x1, y1), heights in shapes:
            yield _body(name, [part.locate(x0, y0), part.locate(x1, y1)], heights, part.back)
        length = HEADER_LEG_LENGTH if reference == "A1" else LEG_LENGTH
        for pad in part.pads:
            (x, y), radius = pad.at, pad.size / 2
            corners = [(x - radius, y - radius), (x + radius, y + radius)]
            if pad.number:
                yield _body("leg", corners, (0, length), not part.back)
