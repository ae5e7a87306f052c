"""The guide's tables. Each replaces what lies between `<!-- name -->` and `<!-- end -->`."""

import csv
import re
from collections.abc import Iterable, Sequence

from .breadboard import BUILDS, Build, describe_pin, key_column, key_name
from .paths import PARTS
from .wiring import KEYPAD_COLUMNS, KEYPAD_ROWS, KEYS, SOCKET


def read_parts() -> list[dict[str, str]]:
    with PARTS.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = (heading, ["---"] * len(heading), *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def _parts(*builds: str) -> str:
    rows = [
        (*(part[build] for build in builds), part["Part"], part["Specification"])
        for part in read_parts()
        if any(part[build] != "0" for build in builds)
    ]
    return _table((*builds, "Part", "Specification"), rows)


def _keys() -> str:
    rows = []
    for key in KEYS:
        left, right = key_column(key), key_column(key) + 2
        rows.append((key_name(key), f"e{left}, f{left}", f"e{right}, f{right}"))
    return _table(("Key", "Left legs", "Right legs"), rows)


def _wires(build: Build) -> str:
    rows = [
        (number, job, colour, start, end, describe_pin(pin))
        for number, (job, colour, start, end, pin) in enumerate(build.wires, start=1)
    ]
    return _table(("Wire", "For", "Colour", "From", "To", "Pico pin"), rows)


def _buzzer(build: Build) -> str:
    rows = (("Buzzer", *build.buzzer), ("Resistor", *build.resistor))
    return _table(("Part", "One leg", "The other leg"), rows)


def _keypad_config() -> str:
    unused = "".join(f"{name} = None\n" for name in ("ROW_KEYS", "PEG_KEYS", "OK_KEY", "MENU_KEY"))
    keypad = f"KEYPAD_ROWS = {KEYPAD_ROWS}\nKEYPAD_COLUMNS = {KEYPAD_COLUMNS}\n"
    return f"```python\n{unused}{keypad}```\n"


def _socket() -> str:
    upper, lower = SOCKET
    return _table(("Row", *"1234567"), (("Upper", *upper), ("Lower", *lower)))


def fill(page: str) -> str:
    tables = {
        "breadboard parts": _parts("Keypad", "Switches"),
        "handheld parts": _parts("Handheld"),
        "keys": _keys(),
        "keypad config": _keypad_config(),
        "socket": _socket(),
        **{f"{build.name} wires": _wires(build) for build in BUILDS},
        **{f"{build.name} buzzer": _buzzer(build) for build in BUILDS},
    }
    return re.sub(
        r"(<!-- (?!desktop)([a-z ]+) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]]}\n{found[3]}",
        page,
        flags=re.DOTALL,
    )
