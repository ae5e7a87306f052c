"""Hands the board's measurements to OpenSCAD, and has it make the case."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from PIL import Image

from mastermind_sim.game.pegs import COLOURS

from . import footprints, layout
from .bodies import bodies, upright
from .displays import DISPLAYS
from .paths import CASE, PICTURES
from .programs import run
from .wiring import KEYS, SOCKET

PRINTS = {
    **{f"front-{size}": {"part": "front", "display": size} for size in DISPLAYS},
    "back": {"part": "back"},
    "door": {"part": "door"},
    "caps": {"part": "caps"},
}
NEED_OPENINGS = ("usb", "bootsel", "slider", "buzzer", "holder", "socket")
CAMERAS = {
    "assembled": "50,35,-6,48,0,26,290",
    "back": "-50,20,6,42,0,-14,310",
    "exploded": "50,35,-7,62,0,200,430",
}


def _scad(value: Any, indent: bool = True) -> str:
    if isinstance(value, str | bool):
        return json.dumps(value)
    if isinstance(value, int | float):
        return f"{round(value, 3):g}"
    items = [_scad(item, indent=False) for item in value]
    if indent and items[0].startswith("["):
        return "[\n" + "".join(f"    {item},\n" for item in items) + "]"
    return f"[{', '.join(items)}]"


def measurements() -> str:
    """The text of board.scad."""
    parts = footprints.read()
    solids = [body for body in bodies(parts, DISPLAYS["0.96"]) if body.name != "leg"]
    named = {body.name: body for body in solids}
    values = {
        "board_size": (layout.WIDTH, layout.HEIGHT),
        "board_radius": layout.CORNER_RADIUS,
        "board_thickness": layout.THICKNESS,
        "holes": [upright(part.centre) for name, part in parts.items() if name.startswith("H")],
        "keys": [(upright(parts[key.reference].centre), key.kind, key.legend) for key in KEYS],
        "display_pins": upright(parts["J1"].centre),
        "displays": [(size, shape.pixels, shape.drop) for size, shape in DISPLAYS.items()],
        **{name: named[name].centre for name in NEED_OPENINGS},
        **{f"{name}_size": named[name].size for name in ("holder", "socket")},
        "socket_labels": [[name.removeprefix("GP") for name in row] for row in SOCKET],
        "peg_colours": [(peg, COLOURS[peg]) for peg in "123456"],
        "bodies": solids,
    }
    lines = [f"{name} = {_scad(value)};\n" for name, value in values.items()]
    return "// Generated from the board by regenerate.py. Do not edit.\n" + "".join(lines)


def _openscad(source: str, output: Path, settings: dict[str, str]) -> list[str | Path]:
    definitions = [f"-D{name}={_scad(value)}" for name, value in settings.items()]
    return ["openscad", "--hardwarnings", *definitions, "-o", output, CASE / source]


def export(name: str, folder: Path = CASE) -> Path:
    path = folder / f"{name}.stl"
    run(*_openscad("case.scad", path, PRINTS[name]), "--export-format=binstl")
    return path


def draw() -> None:
    screen = ["xvfb-run", "-a"] if sys.platform == "linux" and not os.getenv("DISPLAY") else []
    for view, camera in CAMERAS.items():
        path = PICTURES / f"case-{view}.png"
        options = (f"--camera={camera}", "--imgsize=2800,2000", "--colorscheme=Tomorrow")
        run(*screen, *_openscad("picture.scad", path, {"view": view}), *options)
        Image.open(path).convert("RGB").reduce(2).save(path, optimize=True)  # smooths the edges
