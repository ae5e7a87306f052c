"""A KiCad schematic sheet to draw on. Positions are in grid steps of 2.54 mm, y downwards."""

import re
import uuid
from itertools import pairwise

import sexpdata

from . import sexpr
from .paths import SCHEMATIC, SYMBOLS

Point = tuple[float, float]
GRID = 2.54


def _mm(point: Point) -> str:
    return f"{round(point[0] * GRID, 3):g} {round(point[1] * GRID, 3):g}"


def _uuid(seed: str) -> str:
    """The same every time, so that regenerating an unchanged sheet changes nothing."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, seed))


def _effects(size: float = 1.27, extra: str = "") -> str:
    return f"(effects (font (size {size} {size})) {extra})"


def _field(name: str, value: str, at: Point, shown: bool) -> str:
    effects = _effects(extra="" if shown else "(hide yes)")
    return f'(property "{name}" "{value}" (at {_mm(at)} 0) {effects})'


class Sheet:
    def __init__(self, title: str, revision: str, comment: str) -> None:
        self._title = f'(title_block (title "{title}") (rev "{revision}") (comment 1 "{comment}"))'
        self._library = {node[1]: node for node in sexpr.children(sexpr.load(SYMBOLS), "symbol")}
        self._items: list[str] = []
        self._supplies = 0

    def _add(self, item: str) -> None:
        self._items.append(f'({item} (uuid "{_uuid(item)}"))')

    def part(
        self,
        reference: str,
        symbol: str,
        value: str,
        footprint: str,
        at: Point,
        caption: Point,
        turned: bool = False,
    ) -> dict[int, Point]:
        """Places a symbol, with its value at the offset `caption`. Returns where its pins are."""
        x, y = at[0] + caption[0], at[1] + caption[1]
        real = not reference.startswith("#")
        fields = [
            _field("Reference", reference, (x, y - 0.8), real),
            _field("Value", value, (x, y), True),
            _field("Footprint", footprint and f"pocket:{footprint}", at, False),
        ]
        pins = self._pins(symbol, at, -1 if turned else 1)
        self._items.append(
            f'(symbol (lib_id "pocket:{symbol}") (at {_mm(at)} {180 if turned else 0}) (unit 1)'
            f' (in_bom {"yes" if pins else "no"}) (on_board yes) (uuid "{_uuid(reference)}")'
            f' {" ".join(fields)} (instances (project "{SCHEMATIC.stem}"'
            f' (path "/{_uuid("sheet")}" (reference "{reference}") (unit 1)))))'
        )
        return pins

    def _pins(self, symbol: str, at: Point, sign: int) -> dict[int, Point]:
        pins = {}
        for unit in sexpr.children(self._library[symbol], "symbol"):
            for pin in sexpr.children(unit, "pin"):
                x, y, _ = sexpr.values(pin, "at")
                number = int(sexpr.values(pin, "number")[0])
                pins[number] = (at[0] + sign * x / GRID, at[1] - sign * y / GRID)
        return pins

    def supply(self, symbol: str, at: Point) -> None:
        """GND, +3V3 or PWR_FLAG."""
        self._supplies += 1
        caption = (0, 1.6 if symbol == "GND" else -1.6)
        self.part(f"#PWR{self._supplies:02}", symbol, symbol, "", at, caption)

    def wire(self, *points: Point) -> None:
        for start, end in pairwise(points):
            self._add(f"wire (pts (xy {_mm(start)}) (xy {_mm(end)}))")

    def junction(self, at: Point) -> None:
        self._add(f"junction (at {_mm(at)})")

    def unused(self, at: Point) -> None:
        self._add(f"no_connect (at {_mm(at)})")

    def label(self, net: str, pin: Point, reach: float) -> None:
        """Names a pin's net, on a wire that reaches right, or left if negative."""
        end = (pin[0] + reach, pin[1])
        self.wire(pin, end)
        angle, side = (0, "left") if reach > 0 else (180, "right")
        effects = _effects(extra=f"(justify {side})")
        self._add(f'global_label "{net}" (shape passive) (at {_mm(end)} {angle}) {effects}')

    def box(self, title: str, corner: Point, opposite: Point, *notes: str) -> None:
        """Frames a part of the circuit, with notes along the bottom."""
        self._add(
            f"rectangle (start {_mm(corner)}) (end {_mm(opposite)})"
            " (stroke (width 0) (type dash)) (fill (type none))"
        )
        self._text(title, (corner[0] + 1, corner[1] + 1.5), 2.2)
        for up, note in enumerate(reversed(notes), start=1):
            self._text(note, (corner[0] + 1, opposite[1] - up * 1.1), 1.4)

    def _text(self, text: str, at: Point, size: float) -> None:
        self._add(f'text "{text}" (at {_mm(at)} 0) {_effects(size, "(justify left)")}')

    def __str__(self) -> str:
        symbols = [
            re.sub(r'^\(symbol "', '(symbol "pocket:', sexpdata.dumps(node))
            for node in self._library.values()
        ]
        lines = [
            '(kicad_sch (version 20250114) (generator "mastermind_hardware")',
            f'(uuid "{_uuid("sheet")}") (paper "A4") {self._title}',
            "(lib_symbols",
            *symbols,
            ")",
            *self._items,
            '(sheet_instances (path "/" (page "1"))))',
        ]
        return "\n".join(lines) + "\n"
