"""Reads the parts back from the finished board, without KiCad."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from . import sexpr
from .layout import PAGE_ORIGIN, Point
from .paths import PCB


class Pad(NamedTuple):
    number: str
    net: str
    at: Point
    size: float


@dataclass(frozen=True)
class Footprint:
    node: sexpr.Node

    def _field(self, name: str) -> str:
        return next(field[2] for field in sexpr.children(self.node, "property") if field[1] == name)

    @property
    def reference(self) -> str:
        return self._field("Reference")

    @property
    def value(self) -> str:
        return self._field("Value")

    @property
    def back(self) -> bool:
        return sexpr.values(self.node, "layer") == ["B.Cu"]

    @property
    def pads(self) -> list[Pad]:
        return [
            Pad(
                number=pad[1],
                net=(sexpr.values(pad, "net") or [""])[-1],
                at=self._on_board(*sexpr.values(pad, "at")[:2]),
                size=max(sexpr.values(pad, "size")),
            )
            for pad in sexpr.children(self.node, "pad")
        ]

    @property
    def centre(self) -> Point:
        """The middle of the pads."""
        xs, ys = zip(*(pad.at for pad in self.pads), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def locate(self, x: float, y: float) -> Point:
        """Where a point of the library's drawing of this part lies on the board."""
        return self._on_board(x, -y if self.back else y)

    def _on_board(self, x: float, y: float) -> Point:
        left, top, degrees = (*sexpr.values(self.node, "at"), 0)[:3]
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return (
            round(left - PAGE_ORIGIN[0] + x * cos + y * sin, 3),
            round(top - PAGE_ORIGIN[1] - x * sin + y * cos, 3),
        )


def read(path: Path = PCB) -> dict[str, Footprint]:
    """The board's parts, by reference."""
    found = map(Footprint, sexpr.children(sexpr.load(path), "footprint"))
    return {part.reference: part for part in sorted(found, key=lambda part: part.reference)}
