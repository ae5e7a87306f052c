"""The firmware's design, and its small parts, by their properties."""

import ast
import json
import re
from functools import cache

from hypothesis import given
from hypothesis import strategies as st
from playing import guess

from mastermind.clock import Clock
from mastermind.drivers import font
from mastermind.save import to_json
from mastermind.save.memory import pack, unpack
from mastermind.ui import one_line, too_long
from mastermind_sim.firmware import Firmware

PACKAGE = Firmware().package
FILES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
# Each may import only itself and those before it.
LAYERS = "viper engine clock languages words blame drivers ui save play kit modes menu"
LAYERS = [*LAYERS.split(), "app", "crash", "pico", "__init__"]
# Files that must know each other, and so share a folder.
CIRCLES = [
    {"ui", "ui.pages"},
    {"save", "save.memory", "save.reader"},
    {"play", "play.mode", "play.board"},
]


# The file that each name in __builtins__.pyi comes from.
BUILTINS = (PACKAGE.parent / "__builtins__.pyi").read_text()
TYPES = {name: file for file, name in re.findall(r"from mastermind\.(\S+) import (\w+)", BUILTINS)}


@cache
def imports_of(name):
    """The firmware's files that this one imports, wherever it does so, if only for their types."""
    found = set()
    package = FILES[name].relative_to(PACKAGE).parent.parts
    for node in ast.walk(ast.parse(FILES[name].read_text(encoding="utf-8"))):
        for annotation in getattr(node, "annotation", None), getattr(node, "returns", None):
            words = re.findall(r"\w+", ast.unparse(annotation)) if annotation else ()
            found |= {TYPES[word] for word in words if word in TYPES} - {name}
        if isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join(filter(None, [*start, node.module])).removeprefix("mastermind")
            for alias in node.names:
                child = f"{module}.{alias.name}".lstrip(".")
                found.add(child if child in FILES else module.lstrip("."))
    return found & FILES.keys()


def needed_by(name):
    needed = imports_of(name)
    for _ in FILES:
        needed = needed | {other for it in needed for other in imports_of(it)}
    return needed


def test_imports_point_down_the_layers_and_form_no_other_circle():
    for name in FILES:
        layer = LAYERS.index(name.partition(".")[0])
        assert all(LAYERS.index(it.partition(".")[0]) <= layer for it in imports_of(name)), name
        circle = {other for other in needed_by(name) if name in needed_by(other)}
        assert not circle or circle in CIRCLES, circle


def test_the_toolkit_knows_no_game_and_the_error_screen_needs_no_toolkit():
    assert not [name for name in needed_by("ui.pages") if name.startswith("engine")]
    assert not [name for name in needed_by("crash") if name.startswith(("ui", "play", "modes"))]


def test_a_solo_game_loads_only_what_it_uses(device):
    guess(device, "1122", "1344")
    loaded = " ".join(device.module("sys").modules)
    assert not [it for it in ("menu", "solver", "pages", "kit", "memory") if it in loaded]
    assert not [it for it in ("parts", "wiring", "reader") if it in loaded], "only for power-on"


@given(st.text("ab é●\n", max_size=90), st.integers(1, 16))
def test_wrapping_keeps_every_letter_and_breaks_no_word_that_fits(text, width):
    letters = {font.cell(letter): letter for letter in "ab é●"}
    lines = ["".join(map(letters.get, line)) for line in font.wrap(text, width)]
    assert all(len(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())
    if all(len(word) <= width for word in text.split()):
        assert " ".join(lines).split() == text.split()


@given(st.text(max_size=40), st.integers(3, 16))
def test_any_text_stays_inside_its_line_and_says_if_it_was_cut(text, width):
    too_long.clear()
    assert len(one_line(text, width)) == (width if "\t" in text else min(width, len(text)))
    assert too_long == ([text] if len(text) > width else [])


values = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda it: st.lists(it) | st.tuples(it, it) | st.dictionaries(st.text("ab"), it),
    max_leaves=8,
)


@given(values)
def test_what_is_remembered_comes_back_the_same(value):
    assert unpack(json.loads(to_json(pack({"it": value})))) == {"it": value}


@given(st.integers(0, 2**30 - 1), st.lists(st.integers(0, 2**29)))
def test_the_clock_counts_on_when_the_ticks_wrap(start, waits):
    ticks = [start]
    clock = Clock(lambda: ticks[0] % 2**30)
    for wait in waits:
        ticks[0] += wait
        assert clock.now() == ticks[0] - start
