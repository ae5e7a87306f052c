"""Follows the wiring table and the picture as a pupil would, and compares with config.py."""

import re
from xml.etree import ElementTree

import pytest
from hardware_kit import GPIOS, HARDWARE, KEY_GPIOS, pico_pins
from mastermind_hardware import tables, wiring_picture

PINS = pico_pins()
PICTURE = HARDWARE / "pictures" / "breadboard.svg"

# Everything that is joined, and nothing else. A key's right legs go to ground.
CIRCUIT = {
    *(frozenset((f"GPIO{gpio}", signal)) for signal, gpio in GPIOS.items()),
    *(frozenset((f"{key} right", "rail")) for key in KEY_GPIOS),
    frozenset(("GND", "rail")),
    frozenset(("GND", "OLED GND")),
    frozenset(("3V3", "OLED VCC")),
}


def oled(name):
    return name if name in GPIOS else f"OLED {name}"


def table(name):
    page = (HARDWARE / "breadboard.md").read_text(encoding="utf-8")
    lines = page.split(f"<!-- {name} -->")[1].split("<!-- end -->")[0].strip().splitlines()
    return [line.strip("| ").split(" | ") for line in lines[2:]]


def pin_beside(hole):
    """With the Pico in columns 1 to 20, its USB socket at column 1."""
    column = int(hole[1:])
    return column if hole[0] in "ab" else 41 - column


def wires_in_the_table():
    legs = {}
    for name, left, right in table("keys"):
        key = name.upper().replace(" ", "")
        legs |= {left.split(", ")[0][1:]: key, right.split(", ")[0][1:]: f"{key} right"}

    def reaches(end):
        if end == "ground rail":
            return "rail"
        if end.startswith("the OLED's"):
            return oled(end.split()[-1])
        return legs.get(end[1:]) or PINS[pin_beside(end)]

    return [frozenset(map(reaches, row[3:5])) for row in table("wires")]


def wires_in_the_picture():
    shapes = list(ElementTree.parse(PICTURE).getroot())

    def labels(kind):
        found = (shape for shape in shapes if shape.get("class") == kind)
        return [(float(s.attrib["x"]), float(s.attrib["y"]), s.text or "") for s in found]

    def reaches(x, y):
        if y == wiring_picture.ROW_Y["rail"]:
            return "rail"
        for left, top, name in labels("oled"):
            if left == x and abs(top - y) < 30:
                return oled(name)
        for left, top, number in labels("pin"):
            if left == x and abs(top - y) < 50:
                return PINS[int(number)]
        for kind in ("row", "peg", "command"):
            for middle, _, legend in labels(f"key {kind}"):
                key = legend if kind == "command" else kind.upper() + legend[0]
                if abs(middle - x) == wiring_picture.PITCH:
                    return key if x < middle else f"{key} right"
        return "nothing"

    lines = [shape.attrib["points"].split() for shape in shapes if shape.get("class") == "wire"]
    return [
        frozenset(reaches(*map(float, end.split(","))) for end in (line[0], line[-1]))
        for line in lines
    ]


@pytest.mark.parametrize("wires", [wires_in_the_table, wires_in_the_picture])
def test_the_wires_make_the_circuit_that_the_firmware_expects(wires):
    assert set(wires()) == CIRCUIT
    assert len(wires()) == len(CIRCUIT)


def test_the_picture_and_the_table_number_the_wires_alike():
    assert wires_in_the_picture() == wires_in_the_table()


def test_the_table_names_the_pin_beside_each_hole():
    for *_, start, _, named in table("wires"):
        if named != "none":
            pin = pin_beside(start)
            assert named == f"{pin} ({PINS[pin].replace('GPIO', 'GP')})"


def test_no_hole_is_used_twice():
    cells = [cell for row in table("wires") for cell in row[3:5]]
    cells += [cell for row in table("keys") for cell in row[1:]]
    holes = re.findall(r"\b[a-j]\d+\b", " ".join(cells))
    assert len(holes) == len(set(holes)) > 48


def test_the_parts_list_buys_enough_wires_and_keys():
    bought = {part["Part"]: int(part["Breadboard"]) for part in tables.read_parts()}
    to_oled = sum("OLED" in row[4] for row in table("wires"))
    assert bought["Male to female jumper wire"] == to_oled
    assert bought["Male to male jumper wire"] == len(table("wires")) - to_oled
    assert bought["Tactile switch"] == len(KEY_GPIOS)


def test_the_picture_is_up_to_date():
    assert PICTURE.read_text(encoding="utf-8") == wiring_picture.draw()


@pytest.mark.parametrize("page", sorted(HARDWARE.glob("*.md")), ids=lambda page: page.name)
def test_the_guide_has_fresh_tables_and_its_own_links_work(page):
    text = page.read_text(encoding="utf-8")
    assert text == tables.fill(text)
    links = re.findall(r"\]\((?!\.\./|https:)([^)#]+)", text)
    assert [link for link in links if not (HARDWARE / link).exists()] == []
