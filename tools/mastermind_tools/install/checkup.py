"""Examines a board's files and wiring, and whether its game starts."""

import ast
import re
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, NamedTuple

from mastermind.blame import describe
from mastermind.drivers import wiring
from mastermind_sim import host
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.install import manifest
from mastermind_tools.install.board import Board, BoardError
from mastermind_tools.install.manifest import CONFIG, Entry
from mastermind_tools.install.plan import Survey, has_game, hides, module
from mastermind_tools.wording import count, listing

KEYPAD_LABELS = ("123A", "456B", "789C", "*0#D")


class Finding(NamedTuple):
    text: str
    fault: bool = True


def entries_in_both_forms(firmware: Firmware) -> set[Entry]:
    """Each of the firmware's files, as source and precompiled."""
    return manifest.entries(firmware.files()) | manifest.entries(firmware.files(source=True))


def examine(board: Board) -> Iterator[Finding]:
    yield Finding(f"{board.interpreter}.", fault=False)
    found = board.survey(Firmware().paths())
    if any(name.endswith(".mpy") for name in found.digests):
        try:
            board.interpreter.check_precompiled()
        except Problem as problem:
            yield Finding(str(problem))
    yield check_files(found)
    if holds_another_program(found):
        return  # whose wiring we cannot know
    standard_wiring = Firmware().paths()[CONFIG].read_bytes()
    yield from check_wiring(board, found.config if CONFIG in found.digests else standard_wiring)
    if "main.py" in found.digests and "mastermind/engine" in found.folders:
        yield check_start(board)


def holds_another_program(found: Survey) -> bool:
    names = dict(manifest.decode(found.manifest))
    return bool(names) and not has_game(names)


def check_files(found: Survey) -> Finding:
    """Compares the files with the board's manifest, or else with the built-in firmware."""
    install = host.current.advice.install
    if not any(name.startswith("mastermind/") for name in found.digests):
        return Finding(f"The game is not on the board. To put it there, {install}.")
    listed = manifest.decode(found.manifest)
    expected = listed or entries_in_both_forms(Firmware())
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
    whose = "program's" if holds_another_program(found) else "game's"
    if details := [f"{listing(which)} {trouble}" for trouble, which in troubles.items() if which]:
        return Finding(
            f"The {whose} files are damaged, edited or half installed: {'; '.join(details)}. "
            f"To mend them, {install}, which backs up your changes first."
        )
    return Finding(f"The {whose} {count(len(here), 'file')} are whole.", fault=False)


def check_wiring(board: Board, source: bytes) -> Iterator[Finding]:
    """Tries the pins that this config.py names."""
    try:
        values = board.call("run_config", source)
        config: Any = SimpleNamespace(**{name: literal(text) for name, text in values.items()})
        wiring.check(config)
    except BoardError as error:
        place = "".join(re.findall(r'"<string>"(, line \d+)', error.traceback)[:1])
        yield Finding(f"The board cannot run config.py{place}: {error.reason}. Correct it.")
    except ValueError as mistake:
        yield Finding(f"There is a mistake in the board's {mistake}")
    else:
        yield check_display(board, config)
        is_keypad = wiring.pins(config, *wiring.KEYPAD)
        yield check_keypad(board, config) if is_keypad else check_keys(board, config)
        for gpio in wiring.pins(config, "BUZZER"):
            board.call("beep", gpio)
            yield Finding(f"If there is a buzzer on GP{gpio}, it has just beeped.", fault=False)


def literal(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text


def check_display(board: Board, config: Any) -> Finding:
    if spi := [f"{it[5:]} to GP{gpio}" for it in wiring.SPI for gpio in wiring.pins(config, it)]:
        return Finding(
            f"An SPI display cannot answer. If it is dark, check {listing(spi)}, "
            "and OLED_RESET and OLED_CHIP in config.py.",
            fault=False,
        )
    sda, scl = config.OLED_SDA, config.OLED_SCL
    low = board.call("held_at", 0, [sda, scl])
    lines = {sda: f"SDA (GP{sda})", scl: f"SCL (GP{scl})"}
    if shorted := [name for pin, name in lines.items() if pin in low]:
        return Finding(
            f"Something holds the display's {listing(shorted)} low. "
            "Look for a short to ground, and check that the display's VCC goes to 3V3."
        )
    if address := board.call("find_display", sda, scl, config.OLED_RESET):
        return Finding(f"The display answers at 0x{address:X}.", fault=False)
    if board.call("find_swapped_display", sda, scl):
        return Finding(
            f"The display's SDA and SCL are swapped. Wire SDA to GP{sda} and SCL to GP{scl}."
        )
    return Finding(
        f"No display answers. Check VCC to 3V3, GND to GND, SDA to GP{sda} and SCL to GP{scl}, "
        "and set OLED_RESET in config.py if the module has a RES pin."
    )


def check_keys(board: Board, config: Any) -> Finding:
    keys = {pin: f"row {number}" for number, pin in enumerate(config.ROW_KEYS, 1)}
    keys |= {pin: f"peg {number}" for number, pin in enumerate(config.PEG_KEYS, 1)}
    if config.OK_KEY is not None:  # a ten-key build has neither
        keys |= {config.OK_KEY: "OK", config.MENU_KEY: "MENU"}
    to_3v3 = wiring.get(config, "KEYS_TO") == "3V3"
    down = board.call("held_at", int(to_3v3), list(keys))
    if len(down) == len(keys):
        other = "GND" if to_3v3 else "3V3"
        return Finding(
            f"Every key reads as pressed, most likely because they join their pins to {other}. "
            f'If so, put KEYS_TO = "{other}" in config.py.'
        )
    if stuck := [f"{name} (GP{pin})" for pin, name in keys.items() if pin in down]:
        return Finding(
            f"Stuck down: {listing(stuck, most=len(keys))}. Look for a jammed cap, a solder "
            "bridge, or a four-legged switch that is fitted a quarter turn out."
        )
    return Finding(f"None of the {len(keys)} keys is stuck.", fault=False)


def check_keypad(board: Board, config: Any) -> Finding:
    rows, columns = list(config.KEYPAD_ROWS), list(config.KEYPAD_COLUMNS)
    if low := board.call("held_at", 0, rows + columns):
        return Finding(
            f"Something holds the keypad's {listing([f'GP{pin}' for pin in low], most=8)} low. "
            "A keypad has no wire to ground: check that its eight wires are on the right pins."
        )
    stuck = [
        f"{labels[columns.index(column)]} (GP{row} to GP{column})"
        for row, labels in zip(rows, KEYPAD_LABELS, strict=True)
        for column in board.call("joined_to", row, columns)
    ]
    if stuck:
        return Finding(
            f"Stuck down: {listing(stuck)}. Look for a crease in the keypad, "
            "or two of its wires that touch."
        )
    return Finding("None of the keypad's 16 keys is stuck.", fault=False)


def check_start(board: Board) -> Finding:
    try:
        outcome, printed = board.start_game()
    except BoardError as error:
        outcome, printed = "crashed", error.traceback.replace("\r", "")
    why = describe(printed[printed.index("Traceback") :]) if "Traceback" in printed else ""
    cure = f"Correct that, or {host.current.advice.install} for a fresh copy."
    if place := re.fullmatch("(.*)KeyboardInterrupt.*", why):
        return Finding(f"The game does not start: it never gets past {place[1].strip()}. {cure}")
    if outcome == "ended":
        return Finding(f"The game does not start: main.py ends without running it. {cure}")
    if outcome == "crashed":
        return Finding(f"The game does not start: {why.rstrip('.')}. {cure}")
    if why:
        return Finding(f"The game starts, but reports {why.rstrip('.')}. Correct that.")
    return Finding("The game starts.", fault=False)
