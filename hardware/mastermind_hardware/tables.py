"""The guide's tables. Each replaces what lies between `<!-- name -->` and `<!-- end -->`."""

import csv
import re
from collections.abc import Iterable, Sequence

from .breadboard import describe_pin, key_column, key_name, wires
from .paths import PARTS
from .wiring import KEYS


def read_parts() -> list[dict[str, str]]:
    with PARTS.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def _parts(build: str) -> str:
    rows = [(part[build], part["Part"], part["Specification"]) for part in read_parts()]
    return _table(("Quantity", "Part", "Specification"), (row for row in rows if row[0] != "0"))


def _keys() -> str:
    rows = []
    for key in KEYS:
        left, right = key_column(key), key_column(key) + 2
        rows.append((key_name(key), f"e{left}, f{left}", f"e{right}, f{right}"))
    return _table(("Key", "Left legs", "Right legs"), rows)


def _wires() -> str:
    rows = []
    for number, (job, colour, start, end, pin) in enumerate(wires(), start=1):
        to = f"the OLED's {end}" if isinstance(end, str) else end
        rows.append((number, job, colour, start, to, describe_pin(pin)))
    return _table(("Wire", "For", "Colour", "From", "To", "Pico pin"), rows)


def fill(page: str) -> str:
    tables = {
        "breadboard parts": _parts("Breadboard"),
        "handheld parts": _parts("Handheld"),
        "keys": _keys(),
        "wires": _wires(),
    }
    return re.sub(
        r"(<!-- ([a-z ]+) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]]}\n{found[3]}",
        page,
        flags=re.DOTALL,
    )
