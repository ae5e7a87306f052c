"""All that outlasts the power switch, and the file that holds it. docs/saves.md describes it."""

import json
import sys
from binascii import crc32

from mastermind.engine.game import Game
from mastermind.engine.records import Record
from mastermind.engine.rules import CLASSIC, PRESETS, Rules

VERSION = 2
LONGEST = 64_000  # bytes. A real save has a few hundred.
# The values that each setting can have, and its default.
SETTINGS = {
    "symbols": ((0, 1), 0),
    "ticks": ((0, 1), 0),
    "contrast": ((16, 64, 144, 255), 144),
    "offset": ((0, 2), 0),
    "flip": ((0, 1), 0),
    "sound": ((0, 1), 1),
}


class TooNew(Exception):
    """A later release wrote the save."""


class State:
    """Change any of it freely: the save file notices."""

    def __init__(self) -> None:
        self.game = Game(CLASSIC, "solo")
        self.parked: Game | None = None  # a solo game that waits while another mode is played
        self.rules = CLASSIC  # for the next game
        self.next_mode = ""  # for the next game, if this one was given up to change mode
        self.language = "en"
        self.has_won = False  # until then, the board guides the player
        self.settings = {name: SETTINGS[name][1] for name in SETTINGS}
        self.kept: dict[str, dict] = {}  # what each mode keeps from one game to the next
        self.erase_records()

    def erase_records(self) -> None:
        self.records = {name: Record() for name, _ in PRESETS}

    def record(self) -> Record | None:
        """The record that this game goes into, if it goes into one."""
        return self.records.get(self.game.rules.preset()) if self.game.counts else None

    def fields(self) -> dict:
        settings, records = self.settings.items(), self.records.items()
        return filled(
            game=game_fields(self.game),
            parked=self.parked and game_fields(self.parked),
            rules=rules_fields(self.rules),
            next_mode=self.next_mode,
            language=self.language != "en" and self.language,
            has_won=self.has_won,
            settings={name: value for name, value in settings if value != SETTINGS[name][1]},
            records={name: filled(**it.__dict__) for name, it in records if it.played()},
            kept={owner: memory for owner, memory in self.kept.items() if memory},
        )


class SaveFile:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.path = hardware.saves + "/game"
        self.locked = False  # a save that could not be set aside must stay as it is
        self.fingerprint = 0  # of the state that is saved
        self.size = 0  # of its file, if that is known

    def read(self) -> bytes:
        with open(self.path, "rb") as file:
            size = file.seek(0, 2)  # which goes to its end
            file.seek(0)
            return file.read(min(size, LONGEST))

    def load(self) -> tuple[State | None, bool]:
        """As `decode`, but the state is None if there is no save yet."""
        try:
            data = self.read()
        except OSError as error:
            import errno

            if error.errno != errno.ENOENT:
                raise
            return None, False
        loaded = decode(data)
        self.size = len(data)
        return loaded

    def update(self, state: State) -> bool:
        """Saves the state if it has changed, and says whether it is now saved."""
        fields = state.fields()
        now = fingerprint(fields)
        if now != self.fingerprint and not self.locked:
            try:
                self.write(encode(state, fields))
                self.fingerprint = now
            except OSError:
                self.size = 0
        return now == self.fingerprint

    def write(self, data: bytes) -> None:
        """littlefs keeps a file's old content until it is closed, so a power cut spoils nothing."""
        if 0 < self.size <= len(data):  # as after a guess. This wears the flash a third as much.
            with open(self.path, "r+b") as file:
                file.write(data)
        else:
            self.put(self.path, data)
        self.size = len(data)

    def put(self, path: str, data: bytes) -> None:
        """Writes a new file and renames it, so that an empty one is never left in its place."""
        try:
            file = open(self.path + ".new", "wb")  # noqa: SIM115
        except OSError:
            import os

            os.mkdir(self.hardware.saves)  # this is the very first save
            file = open(self.path + ".new", "wb")  # noqa: SIM115
        with file:
            file.write(data)
        self.hardware.rename(self.path + ".new", path)


def fingerprint(fields: dict) -> int:
    """A number that changes whenever anything in the state does."""
    return crc32(repr(fields).encode())


def game_fields(game: Game) -> dict:
    return filled(
        mode=game.mode,
        rules=rules_fields(game.rules),
        secret=game.secret,
        lines=[list(line) for line in game.lines],
        counts=game.counts,
        helped=game.helped,
        given_up=game.given_up,
        memory=game.memory,
    )


def rules_fields(rules: Rules) -> dict | None:
    if rules.fields() == CLASSIC.fields() and not rules.strict:
        return None
    return dict(rules.__dict__)


def filled(**fields: object) -> dict:
    """Leaves out what is empty, because a short save wears the flash memory less."""
    return {name: value for name, value in fields.items() if value}


def encode(state: State, fields: dict | None = None) -> bytes:
    fields = fields or state.fields()
    try:
        convert_memories(fields, "pack")
    except ValueError as error:  # an add-on's memory has been checked already
        raise ValueError(f"{state.game.mode}.py: {error}")
    body = to_json([VERSION, fields]).encode()
    return checksum(body) + body


def convert_memories(fields: dict, way: str) -> None:
    """Packs or unpacks each memory. A solo game has none, and so does not load memory.py."""
    if "kept" in fields or "memory" in fields["game"]:
        from mastermind.save import memory

        convert = getattr(memory, way)
        for owner in fields.get("kept", ()):
            fields["kept"][owner] = convert(fields["kept"][owner])
        if "memory" in fields["game"]:
            fields["game"]["memory"] = convert(fields["game"]["memory"])


def to_json(value: object) -> str:
    """The same on both interpreters. CPython would otherwise write é as \\u00e9."""
    options: dict = {} if sys.implementation.name == "micropython" else {"ensure_ascii": False}
    return json.dumps(value, separators=(",", ":"), **options)


def checksum(body: bytes) -> bytes:
    return b"%08x " % crc32(body)


def decode(data: bytes) -> tuple[State, bool]:
    """The state in a save, and whether its game could be read too. Raises if it is damaged."""
    from mastermind.save import reader

    body = data[9:].strip()  # an editor may have added a line end
    reader.require(data[:9] == checksum(body))
    return reader.read_save(json.loads(body))
