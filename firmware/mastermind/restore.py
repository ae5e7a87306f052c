"""Reads the save at power-on. One that cannot be used is set aside, never overwritten."""

import json
import os
from binascii import crc32

from mastermind.engine.game import VERSION, Game, State
from mastermind.engine.rules import CLASSIC, PEGS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware


def restore(hardware: "Hardware") -> tuple[State, str | None]:
    """The saved state or a fresh one, and anything that the player should be told."""
    state = None
    try:
        state = decode(read(hardware))
        trouble = None if state else "is from a newer\nversion"
    except OSError as error:
        trouble = None if error.errno == 2 else "cannot be read"  # 2 is "no such file"
        try:
            os.mkdir(hardware.saves)
        except OSError:
            pass  # it is there already, or else the first save will report the trouble
    except Exception:  # whatever is in it, the game must start
        trouble = "was damaged"
    if state and state.game.mode != "solo":
        from .ui import modes

        if not modes.accepts(state.game):  # the settings and the records are still good
            state.game = Game(state.rules, "solo")
            trouble = "has a game that\nI cannot play"
    if trouble:
        from . import aside

        trouble = aside.rename(hardware, trouble)
    return state or State(), trouble


def read(hardware: "Hardware") -> bytes:
    with open(hardware.saves + "/game", "rb") as file:
        return file.read(2048)  # a real save is under 512 bytes


def decode(data: bytes) -> State | None:
    """The state in a save, or None if a newer version wrote it. Raises if it is damaged."""
    body = data[9:].strip()  # an editor may have added a line end
    require(data[:9] == b"%08x " % crc32(body))
    fields = json.loads(body)
    if fields[0] > VERSION:
        return None
    version, next_rules, settings, records, rules, mode, secret, lines, notes, *flags = fields
    require(version == VERSION and isinstance(mode, str))

    state = State()
    state.rules = read_rules(next_rules)
    for name in state.settings:
        limits = {"contrast": (16, 255), "offset": (0, 2)}.get(name, (0, 1))
        state.settings[name] = check(settings[name], *limits)
    for preset in range(2):
        for index in range(12):
            state.records[preset][index] = check(records[preset][index], 0, 999_999_999)

    game = state.game = Game(read_rules(rules), mode)
    rows = game.rules.rows
    require(secret == "" or (is_code(secret, rows) and not game.rules.problem_with(secret)))
    game.secret = secret
    for guess, black, white in lines:
        require(
            not game.over() and (is_code(guess, rows) or (mode == "match" and guess == "-" * rows))
        )
        game.lines.append((guess, check(black, 0, rows), check(white, 0, rows - black)))
    game.counts, game.helped, game.given_up = map(bool, flags)
    game.notes = [check(note, 0, 99999) for note in notes]
    return state


def read_rules(fields: list) -> Rules:
    rows, pegs, repeats, guesses = fields
    if tuple(fields) == CLASSIC.fields():
        return CLASSIC
    return Rules(check(rows, 3, 4), check(pegs, 3, 6), bool(repeats), check(guesses, 1, 10))


def is_code(code: object, rows: int) -> bool:
    return isinstance(code, str) and len(code) == rows and not code.strip(PEGS)


def check(value: int, low: int, high: int) -> int:
    require(type(value) is int and low <= value <= high)
    return value


def require(value: bool) -> None:
    if not value:
        raise ValueError
