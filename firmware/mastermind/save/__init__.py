"""All that outlasts the power switch, and the file that holds it. docs/saves.md describes it."""

import errno
import json
import os
import sys
from binascii import crc32

from mastermind.engine.game import MISSED, Game
from mastermind.engine.records import Record
from mastermind.engine.rules import CLASSIC, MOST_GUESSES, PRESETS, Line, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware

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
COUNTS = ("helped", "lost", "streak", "best_streak")  # of a record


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
    body = data[9:].strip()  # an editor may have added a line end
    require(data[:9] == checksum(body))
    saved = json.loads(body)
    if saved[0] > VERSION:
        raise TooNew
    if saved[0] == 1:
        from mastermind.save import version_1

        saved = [VERSION, version_1.upgrade(saved)]
    require(saved[0] == VERSION)

    fields = saved[1]
    if not isinstance(fields.get("game"), dict):
        fields["game"] = {}
    convert_memories(fields, "unpack")
    state = read_state(fields)
    try:
        state.parked = read_game(fields["parked"]) if "parked" in fields else None
        state.game = read_game(fields["game"])
    except Exception:  # whatever a mode has done to its game, the records are still good
        return state, False
    return state, True


def read_state(fields: dict) -> State:
    state = State()
    state.rules = read_rules(fields.get("rules"))
    state.next_mode = str(fields.get("next_mode", ""))
    state.language = str(fields.get("language", "en"))
    state.has_won = bool(fields.get("has_won"))
    for name, value in fields.get("settings", {}).items():
        if name in SETTINGS and type(value) is int and value in SETTINGS[name][0]:
            state.settings[name] = value
    for name, saved in fields.get("records", {}).items():
        record = state.records[name] = Record()
        record.wins = [count(wins) for wins in saved["wins"]]
        require(len(record.wins) == MOST_GUESSES)
        for field in COUNTS:
            setattr(record, field, count(saved.get(field, 0)))
        record.best_streak = max(record.streak, record.best_streak)
        record.recent = [past for past in saved.get("recent", []) if isinstance(past, dict)]
        record.older = str(saved.get("older", ""))
        state.has_won |= any(record.wins)
    state.kept = {owner: dict(memory) for owner, memory in fields.get("kept", {}).items()}
    return state


def read_game(fields: dict) -> Game:
    rules = read_rules(fields.get("rules"))
    game = Game(rules, str(fields["mode"]), bool(fields.get("counts")))
    secret = game.secret = fields.get("secret", "")
    require(secret == "" or (rules.is_code(secret) and not rules.problem_with(secret)))
    for guess, black, white in fields.get("lines", []):
        require(not game.over() and count(black) + count(white) <= rules.rows)
        require(rules.is_code(guess) or (guess == MISSED * rules.rows and not black))
        game.lines.append(Line(guess, black, white))
    game.helped = bool(fields.get("helped"))
    game.given_up = bool(fields.get("given_up"))
    game.memory = dict(fields.get("memory", {}))
    return game


def read_rules(fields: dict | None) -> Rules:
    if not fields:
        return CLASSIC
    rows, pegs, guesses = fields["rows"], fields["pegs"], fields["guesses"]
    return Rules(rows, pegs, bool(fields["repeats"]), guesses, bool(fields.get("strict")))


def count(value: int) -> int:
    require(type(value) is int and value >= 0)
    return value


def require(truth: bool) -> None:
    if not truth:
        raise ValueError("not a save")
