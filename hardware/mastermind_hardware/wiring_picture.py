"""Draws the breadboard as SVG. One unit is a twentieth of the distance between two holes."""

from collections.abc import Iterator
from itertools import count

from mastermind_sim.game.pegs import COLOURS

from .breadboard import KEYPAD, PEG_WIRES, RAIL, Build, Hole, Terminal, Wire, key_column, pico_hole
from .wiring import KEYS, PIN_NAMES

Point = tuple[float, float]

WIDTH, HEIGHT, PITCH = 1420, 750, 20
ROW_Y = {
    RAIL: 150,
    **{row: 210 + PITCH * line for line, row in enumerate("jihgf")},
    **{row: 350 + PITCH * line for line, row in enumerate("edcba")},
}
OLED_PINS = {name: (130 + 32 * n, 590) for n, name in enumerate(("GND", "VCC", "SCL", "SDA"))}
KEYPAD_SOCKETS = {f"socket {n}": (930 + PITCH * n, 462) for n in range(1, 9)}
# Each key's print, and what it does in the game.
KEYPAD_KEYS = (
    (("1", "peg 1"), ("2", "peg 2"), ("3", "peg 3"), ("A", "row A")),
    (("4", "peg 4"), ("5", "peg 5"), ("6", "peg 6"), ("B", "row B")),
    (("7", "peg 7"), ("8", "peg 8"), ("9", ""), ("C", "row C")),
    (("*", "MENU"), ("0", ""), ("#", "OK"), ("D", "row D")),
)
BREADBOARD, USED_PIN = "#f1eee6", "#ffd75e"
INK = {
    "black": "#222",
    "grey": "#7d8590",
    "brown": "#8a5a2b",
    **{wire: "#{:02x}{:02x}{:02x}".format(*COLOURS[peg]) for peg, wire in PEG_WIRES.items()},
}


def _tag(name: str, content: str = "", **attributes: str | float) -> str:
    written = (
        f'{key.rstrip("_").replace("_", "-")}="{value}"' for key, value in attributes.items()
    )
    return f"<{name} {' '.join(written)}" + (f">{content}</{name}>" if content else "/>")


def _text(words: object, x: float, y: float, size: float = 12, **more: str | float) -> str:
    return _tag("text", str(words), x=x, y=round(y + size * 0.36, 1), font_size=size, **more)


def _box(x: float, y: float, width: float, height: float, fill: str, rx: float = 0) -> str:
    return _tag("rect", x=x, y=y, width=width, height=height, fill=fill, rx=rx)


def _x(column: int) -> int:
    return 70 + PITCH * column


def _at(end: Hole | Terminal) -> Point:
    if isinstance(end, Terminal):
        return (OLED_PINS | KEYPAD_SOCKETS)[end.name]
    return _x(end.column), ROW_Y[end.row]


def _breadboard(build: Build) -> Iterator[str]:
    width, columns = _x(build.columns) + 10, range(1, build.columns + 1)
    yield _box(50, 115, width, 350, BREADBOARD, 10)
    yield _box(50, 313, width, 14, "#ddd8cb")
    yield _box(_x(2), 134, PITCH * (build.columns - 3), 3, INK["blue"])
    if build is not KEYPAD:
        yield _text("ground rail: blue line or minus sign", 260, 125, fill=INK["blue"])
    for row, y in ROW_Y.items():
        if row != RAIL:
            yield _text(row, width + 32, y, 13, fill="#555")
        drilled = [n for n in columns[2:-2] if n % 6 != 2] if row == RAIL else columns
        holes = "".join(f"M{_x(column) - 3} {y}h6" for column in drilled)
        yield _tag("path", d=holes, stroke="#b9b4a6", stroke_width=6)


def _column_numbers(build: Build) -> Iterator[str]:
    for column in (1, *range(5, build.columns + 1, 5)):
        for y in (188, 453) if column < build.columns - 3 else (188,):  # clear of the buzzer
            yield _box(_x(column) - 9, y - 6, 18, 12, BREADBOARD, 3)
            yield _text(column, _x(column), y, 11, fill="#555")


def _pico(build: Build) -> Iterator[str]:
    used = {wire.pin for wire in build.wires}
    yield _box(_x(1) - 12, 238, 404, 164, "#17703f", 6)
    yield _box(_x(1) - 30, 303, 52, 34, "#c3c8ce", 3)
    yield _text("USB", _x(1) - 4, 320, font_weight="bold")
    yield _text("Raspberry Pi Pico", _x(11), 320, 16, fill="#fff", font_weight="bold")
    for pin, name in PIN_NAMES.items():
        x, y = _at(pico_hole(pin))
        yield _tag("circle", cx=x, cy=y, r=9.3, fill=USED_PIN if pin in used else "#9cc4ab")
        yield _text(pin, x, y, 11, class_="pin", font_weight="bold")
        if pin in used:
            y += -31 if pin <= 20 else 31
            yield _text(name, x, y, 12, fill="#fff", transform=f"rotate(-90 {x} {y})")


def _keys() -> Iterator[str]:
    for key in KEYS:
        x = _x(key_column(key) + 1)
        for leg in (x - PITCH, x + PITCH):
            yield _box(leg - 3, ROW_Y["f"] - 3, 6, 66, "#666", 2)
        yield _box(x - 25, 295, 50, 50, "#3a3d42", 5)
        fill = INK[PEG_WIRES[key.legend]] if key.kind == "peg" else "#fff"
        radius = 19 if key.kind == "peg" else 5
        yield _box(x - 20, 300, 40, 40, fill, radius)
        size = 12 if key.kind == "command" else 17
        yield _text(key.legend, x, 320, size, class_=f"key {key.kind}", font_weight="bold")


def _keypad() -> Iterator[str]:
    yield _box(938, 370, 164, 62, "#d9dde2")
    yield _box(865, 50, 310, 330, "#26282c", 14)
    for line, keys in enumerate(KEYPAD_KEYS):
        for place, (legend, job) in enumerate(keys):
            x, y = 912 + 72 * place, 101 + 76 * line
            yield _box(x - 31, y - 32, 62, 64, "#2b62b8" if legend.isdigit() else "#b8352f", 8)
            yield _text(legend, x, y - 9, 26, fill="#fff", font_weight="bold")
            if job:
                yield _text(job, x, y + 19, 13, fill="#fff")
    yield _box(936, 428, 168, 40, "#26282c", 3)
    for number, (x, y) in enumerate(KEYPAD_SOCKETS.values(), start=1):
        yield _box(x - 2, 380, 4, 48, "#8f969e")
        yield _text(number, x, y - 22, 13, class_="socket", fill="#fff", font_weight="bold")
    yield _text("Sockets 1 to 8, left to right,", 1118, 436, 16, text_anchor="start")
    yield _text("with the keys facing you", 1118, 458, 16, text_anchor="start")


def _buzzer(build: Build) -> Iterator[str]:
    (left, y), (right, _) = map(_at, build.buzzer)
    middle = (left + right) / 2
    yield _tag("circle", cx=middle, cy=y, r=40, fill="#26282c")
    yield _text("Buzzer", middle, y - 19, 13, fill="#fff")
    yield _text("optional", middle, y + 19, 11, fill="#fff")
    for x in (left, right):
        yield _tag("circle", class_="buzzer", cx=x, cy=y, r=5, fill="#c3c8ce")
    (x, low), (_, high) = map(_at, build.resistor)
    yield _tag(
        "line", class_="resistor", x1=x, y1=low, x2=x, y2=high, stroke="#666", stroke_width=4
    )
    yield _box(x - 9, high + 9, 18, 42, "#dcc08c", 7)
    yield _text("330 Ω", x, high + 30, 11, transform=f"rotate(-90 {x} {high + 30})")


def _oled() -> Iterator[str]:
    yield _box(88, 574, 180, 150, "#1d4f9c", 8)
    yield _box(98, 622, 160, 90, "#0b0d12", 3)
    yield _text("128 x 64 OLED", 178, 667, 16, fill="#bfe6ff")
    for name, (x, y) in OLED_PINS.items():
        yield _text(name, x, y + 21, 11, class_="oled", fill="#fff", font_weight="bold")
    notes = (
        "Go by the names printed on your OLED.",
        "Some have VCC first, and swapping VCC",
        "and GND destroys the module.",
    )
    for line, note in enumerate(notes):
        yield _text(note, 290, 660 + 22 * line, 16, text_anchor="start", fill="#b3261e")


def _route(wire: Wire, lanes: Iterator[int]) -> list[Point]:
    """Long wires each run in a lane of their own, above or below the breadboard."""
    start, end = _at(wire.start), _at(wire.end)
    x0, x1 = start[0], end[0]
    match wire.end:
        case Hole() if x0 == x1:
            return [start, end]
        case Terminal("OLED", "VCC"):  # round the USB end
            return [start, (x0, 170), (28, 170), (28, 552), (x1, 552), end]
        case Terminal("OLED", name):
            y = {"GND": 492, "SCL": 528, "SDA": 510}[name]
        case Hole("d"):  # round the buzzer
            y = next(lanes)
            return [start, (x0, y), (x1 - 40, y), (x1 - 40, end[1]), end]
        case _:
            y = next(lanes)
    return [start, (x0, y), (x1, y), end]


def _plug(x: float, y: float, ink: str) -> str:
    return _tag("rect", x=x - 8, y=y - 8, width=16, height=16, fill="#fff", stroke=ink)


def _wires(build: Build) -> Iterator[str]:
    badges = []
    above, below = count(100, -16), count(484, 15)
    for number, wire in enumerate(build.wires, start=1):
        route = _route(wire, below if wire.start.row == "a" else above)
        points, ink = " ".join(f"{x},{y}" for x, y in route), INK[wire.colour]
        line = {"points": points, "fill": "none", "stroke_linejoin": "round"}
        yield _tag("polyline", stroke="#fff", stroke_width=9, **line)
        yield _tag("polyline", class_="wire", stroke=ink, stroke_width=5, **line)
        for x, y in (route[0], route[-1]):
            badges += [_plug(x, y, ink), _text(number, x, y, 11)]
    yield from badges


def _legend(build: Build) -> Iterator[str]:
    yield _text(f"Pocket Mastermind on a breadboard: {build.name}", 50, 36, 26, text_anchor="start")
    yield _tag("circle", cx=1100, cy=692, r=9, fill=USED_PIN)
    yield _text("Pico pin number", 1118, 692, 16, text_anchor="start")
    yield _plug(1100, 720, INK["black"])
    yield _text("Wire number, as in the table", 1118, 720, 16, text_anchor="start")


def draw(build: Build) -> str:
    keys = _keypad() if build is KEYPAD else _keys()
    parts = (_breadboard(build), _pico(build), keys, _oled())
    layers = (*parts, _wires(build), _column_numbers(build), _buzzer(build), _legend(build))
    shapes = [_box(0, 0, WIDTH, HEIGHT, "#fff"), *(shape for layer in layers for shape in layer)]
    picture = _tag(
        "svg",
        "\n".join(("", *shapes, "")),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        font_family="DejaVu Sans, Verdana, sans-serif",
        text_anchor="middle",
    )
    return picture + "\n"
