"""What goes in which hole of a full-size breadboard.

Rows a to e are below the channel and f to j above it. Columns count from the Pico's USB end.
"""

from typing import NamedTuple

from .wiring import KEYS, PIN_NAMES, SCL, SDA, Key, pin_named

GROUND_PIN, DISPLAY_GROUND_PIN = 38, 8
RAIL = "rail"
PEG_WIRES = dict(zip("123456", ("orange", "green", "red", "purple", "blue", "yellow"), strict=True))


class Hole(NamedTuple):
    row: str
    column: int

    def __str__(self) -> str:
        return "ground rail" if self.row == RAIL else f"{self.row}{self.column}"


class Wire(NamedTuple):
    job: str
    colour: str
    start: Hole
    end: Hole | str  # a hole, or the name of one of the OLED's pins
    pin: int | None = None  # the Pico's pin that it starts from


def pico_hole(pin: int) -> Hole:
    return Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin)


def key_column(key: Key) -> int:
    """Where a key's left legs go. Its right legs are two columns on."""
    gaps = ("row", "peg", "command").index(key.kind)
    return (23, 25, 26)[gaps] + 3 * KEYS.index(key)


def key_name(key: Key) -> str:
    return key.legend if key.kind == "command" else f"{key.kind.title()} {key.legend[0]}"


def _beside(pin: int) -> Hole:
    return Hole("a" if pin <= 20 else "j", pico_hole(pin).column)


def _key_wire(key: Key) -> Wire:
    colour = {"row": "grey", "command": "brown"}.get(key.kind) or PEG_WIRES[key.legend]
    start = _beside(key.pin)
    return Wire(key_name(key), colour, start, Hole(start.row, key_column(key)), key.pin)


def _ground_wire(key: Key) -> Wire:
    column = key_column(key) + 2
    return Wire(f"{key_name(key)} ground", "black", Hole("j", column), Hole(RAIL, column))


def wires() -> list[Wire]:
    """In the order of building."""
    display = (
        ("GND", "black", DISPLAY_GROUND_PIN),
        ("VCC", "red", pin_named("3V3")),
        ("SCL", "yellow", SCL),
        ("SDA", "blue", SDA),
    )
    ground = _beside(GROUND_PIN)
    return [
        *(Wire(f"OLED {name}", colour, _beside(pin), name, pin) for name, colour, pin in display),
        Wire("Ground", "black", ground, Hole(RAIL, ground.column), GROUND_PIN),
        *(wire for key in KEYS for wire in (_key_wire(key), _ground_wire(key))),
    ]


def describe_pin(pin: int | None) -> str:
    return f"{pin} ({PIN_NAMES[pin]})" if pin else "none"
