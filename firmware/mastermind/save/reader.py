"""Reads a save, and trusts nothing in it. Only power-on needs this, so it is then unloaded."""

from mastermind.engine.game import MISSED, Game
from mastermind.engine.records import Record
from mastermind.engine.rules import CLASSIC, MOST_GUESSES, Line, Rules
from mastermind.save import SETTINGS, VERSION, State, TooNew, convert_memories

COUNTS = ("helped", "lost", "streak", "best_streak")  # of a record


def read_save(saved: list) -> tuple[State, bool]:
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
