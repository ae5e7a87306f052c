"""Examines a board's files and wiring."""

import ast
import re
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, NamedTuple

from mastermind.drivers import wiring
from mastermind_sim.firmware import Firmware
from mastermind_tools.install import manifest
from mastermind_tools.install.board import Board, BoardError
from mastermind_tools.install.manifest import CONFIG, Entry
from mastermind_tools.install.plan import Survey, hides, module
from mastermind_tools.install.wording import count, listing


class Finding(NamedTuple):
    text: str
    fault: bool = True


def recognisable(firmware: Firmware) -> set[Entry]:
    """Each of the firmware's files, as source and precompiled."""
    return manifest.entries(firmware.files()) | manifest.entries(firmware.files(source=True))


def check_files(found: Survey) -> Finding:
    """Compares the files with the board's manifest, or else with the built-in firmware."""
    if not any(name.startswith("mastermind/") for name in found.digests):
        return Finding("The game is not on the board. Install it with 'mastermind flash'.")
    listed = manifest.decode(found.manifest)
    if len(dict(listed)) < len(listed):
        return Finding("An install was interrupted. Run 'mastermind flash' again to finish it.")
    expected = listed or recognisable(Firmware())
    names = dict(expected).keys()
    here = names & found.digests.keys()
    # Without a manifest each module is expected in both forms, and either will do.
    missing = {module(name): name for name in sorted(names)}
    for name in here:
        missing.pop(module(name), None)
    troubles = {
        "missing": set(missing.values()),
        "changed": {name for name in here if (name, found.digests[name]) not in expected}
        - {CONFIG},
        "in the way": {name for name in found.digests if hides(name, names)},
    }
    if details := [f"{listing(which)} {trouble}" for trouble, which in troubles.items() if which]:
        return Finding(
            f"The game's files are damaged or edited: {'; '.join(details)}. "
            "'mastermind flash' mends them, and backs up your changes first."
        )
    return Finding(f"The game's {count(len(here), 'file')} are whole.", fault=False)


def check_wiring(board: Board, source: bytes) -> Iterator[Finding]:
    """Tries the pins that this config.py names."""
    try:
        values = board.call("wiring", "run_config", source)
        config: Any = SimpleNamespace(**{name: literal(text) for name, text in values.items()})
        wiring.check(config)
    except BoardError as error:
        place = "".join(re.findall(r'"<string>"(, line \d+)', error.traceback)[:1])
        yield Finding(f"The board cannot run config.py{place}: {error.reason}. Correct it.")
    except ValueError as mistake:
        yield Finding(f"There is a mistake in the board's {mistake}")
    else:
        keys = key_names(config)
        low = board.call("wiring", "held_low", [config.OLED_SDA, config.OLED_SCL, *keys])
        yield check_display(board, config, low)
        yield check_keys(keys, low)


def literal(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text


def check_display(board: Board, config: Any, low: list[int]) -> Finding:
    sda, scl = config.OLED_SDA, config.OLED_SCL
    lines = {sda: f"SDA (GP{sda})", scl: f"SCL (GP{scl})"}
    if shorted := [name for pin, name in lines.items() if pin in low]:
        return Finding(
            f"Something holds the display's {listing(shorted)} low. "
            "Look for a short to ground, and check that the display's VCC goes to 3V3."
        )
    if address := board.call("wiring", "find_display", sda, scl, config.OLED_RESET):
        return Finding(f"The display answers at 0x{address:X}.", fault=False)
    if board.call("wiring", "find_swapped_display", sda, scl):
        return Finding(
            f"The display's SDA and SCL are swapped. Wire SDA to GP{sda} and SCL to GP{scl}."
        )
    return Finding(
        f"No display answers. Check VCC to 3V3, GND to GND, SDA to GP{sda} and SCL to GP{scl}, "
        "and set OLED_RESET in config.py if the module has a RES pin."
    )


def key_names(config: Any) -> dict[int, str]:
    keys = {pin: f"row {number}" for number, pin in enumerate(config.ROW_KEYS, 1)}
    keys |= {pin: f"peg {number}" for number, pin in enumerate(config.PEG_KEYS, 1)}
    keys |= {config.OK_KEY: "OK", config.MENU_KEY: "MENU"}
    return {pin: name for pin, name in keys.items() if pin is not None}


def check_keys(keys: dict[int, str], low: list[int]) -> Finding:
    if stuck := [f"{name} (GP{pin})" for pin, name in keys.items() if pin in low]:
        return Finding(
            f"Stuck down: {listing(stuck, most=len(keys))}. Look for a jammed cap, a solder "
            "bridge, or a four-legged switch that is fitted a quarter turn out."
        )
    return Finding(f"None of the {len(keys)} keys is stuck.", fault=False)
