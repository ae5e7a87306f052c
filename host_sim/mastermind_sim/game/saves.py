"""Saves made to order.

`load` imports the firmware's modules. A maker's copy has its own, with their rules and modes.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

from mastermind.engine.rules import Rules
from mastermind.save import State
from mastermind_sim.errors import Problem

Loader = Callable[[str], Any]

SAVE = "saves/game"  # on a board
MAKE_THEIR_OWN_CODES = ("match", "versus", "slippery", "cracker", "crack_mine", "course")


def first_game(
    secret: str | None = None,
    puzzle: str | None = None,
    rules: Rules | None = None,
    state: Any = None,
    mode: str | None = None,
    riddle: int | str | None = None,
    load: Loader = import_module,
) -> dict[str, bytes]:
    """A board's save, holding a game that is set by hand and so counts for no record."""
    if puzzle is not None and mode not in (None, "puzzle"):
        raise Problem("A puzzle is a mode of its own. Give a mode or a puzzle, not both.")
    kind = mode if puzzle is None else "puzzle"
    if secret is not None and kind in ("puzzle", "riddle"):
        raise Problem(f"A {kind} has its own code. Give a secret or a {kind}, not both.")
    if secret is not None and kind in MAKE_THEIR_OWN_CODES:
        raise Problem(f"The mode {kind} would not use a secret. Leave the secret out.")
    if rules is not None and not hasattr(rules, "fields"):
        raise Problem(
            f"{rules!r} are not rules. Give such as EXPERT, from mastermind.engine.rules."
        )
    save = load("mastermind.save")
    state = state or save.State()
    state.rules = rules or load("mastermind.engine.rules").CLASSIC
    game = load("mastermind.engine.game").Game(state.rules, kind or "solo")
    state.game, state.next_mode = game, ""
    if riddle is not None:
        if (secret, puzzle, rules) != (None, None, None) or mode not in (None, "riddle"):
            raise Problem("A riddle has its own code, rules and mode. Give the riddle by itself.")
        game.mode, game.memory["number"] = "riddle", riddle_number(riddle, load)
    elif puzzle is not None:
        if not re.fullmatch("[1-6]{5}", puzzle):
            raise Problem(f"'{puzzle}' is not a puzzle number. Use five digits, each 1 to 6.")
        game.memory["number"] = puzzle
        game.hide(load("mastermind.engine.puzzle").puzzle_code(game.rules, puzzle))
    elif secret is not None:
        if not game.rules.is_code(secret) or game.rules.problem_with(secret):
            raise Problem(
                f"'{secret}' cannot be the secret. Use {game.rules.rows} "
                f"{'' if game.rules.repeats else 'different '}digits, each 1 to {game.rules.pegs}."
            )
        game.hide(secret)
    return {SAVE: save.encode(state)}


def riddle_number(text: int | str, load: Loader = import_module) -> int:
    count = load("mastermind.engine.riddle").COUNT
    if not re.fullmatch("[0-9]{1,9}", str(text)) or not 1 <= int(text) <= count:
        raise Problem(f"There is no riddle '{text}'. Give a number from 1 to {count}.")
    return int(text)


def state_in(files: dict[str, bytes], load: Loader = import_module) -> State | None:
    """What is saved among a board's files, if anything readable is."""
    try:
        return load("mastermind.save").decode(files[SAVE])[0]
    except Exception:
        return None


def in_language(files: dict[str, bytes], language: str, load: Loader) -> dict[str, bytes]:
    """The save as Setup would leave it. One that is not whole is for the firmware to set aside."""
    try:
        save = load("mastermind.save")
        state, whole = save.decode(files[SAVE]) if SAVE in files else (save.State(), True)
    except Exception:
        return {}
    if SAVE not in files:
        state.game.counts = True
    state.language = language
    return {SAVE: save.encode(state)} if whole else {}
