"""The game's worker: the window's own `Handheld`, with the page in place of the window.

The page keeps the saves in slots: one for the player's own game, one for each link, and one for
each copy of the firmware.
"""

import time
from collections.abc import Callable
from math import inf
from posixpath import normpath, relpath
from typing import Any

from mastermind.save import State, encode
from mastermind_sim import host
from mastermind_sim.desktop.board import BareBoard
from mastermind_sim.desktop.turns import PATIENCE_S
from mastermind_sim.device import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import MAKE_THEIR_OWN_CODES, SAVE, first_game, state_in
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.view import View
from mastermind_tools.options import parse_rules
from mastermind_web.inside import page
from mastermind_web.inside.mistakes import mistakes_in
from mastermind_web.inside.workspace import TOP, lay_out
from mastermind_web.originals import Files
from mastermind_web.words import spoken, words_for

Written = dict[str, bytes]  # the files that a program has made, by their names on the board

OWN_SLOT = "original"
OPTIONS = {"language", "mode", "puzzle", "riddle", "rules", "secret"}
WITHOUT_A_CODE = (*MAKE_THEIR_OWN_CODES, "puzzle", "riddle")
PRINTED_SHOWN = 4000  # characters
FRAME_MS = 16
STUCK_S = 2.5 * PATIENCE_S  # Python has had its own chances to break in by then
STUCK = "The game never answered, so it was stopped. Look for a loop that never ends, and mend it."


def read_slot(saves: Files, slot: str) -> Written:
    """The page has each file in hex, under its slot and its path from the board's saves/."""
    found = [(*name.split("/", 1), bytes.fromhex(digits)) for name, digits in saves.items()]
    return {normpath(f"saves/{path}"): content for owner, path, content in found if owner == slot}


def write_slot(slot: str, before: Written, now: Written) -> None:
    for name in now.keys() | before.keys():
        digits = now[name].hex() if name in now else None
        page.send("save", f"{slot}/{relpath(name, 'saves')}", digits)


def with_progress(files: Written, others: Written) -> Written:
    """These files, with the records and the solved riddles that the others have."""
    state, source = state_in(files), state_in(others)
    if SAVE not in files:
        state = State()
        state.game.counts = True
    if not (state and source):
        return files
    state.records, state.kept = source.records, source.kept
    return files | {SAVE: encode(state)}


def same_again(firmware: Firmware, files: Written, mode: str, secret: str = "") -> Written:
    """A save with a new game in this mode and on this code, as far as they still apply."""
    load = BareBoard(firmware).load  # their copy may have changed the rules
    if not (state := state_in(files, load)):
        return {}
    last, chosen = state.game, state.rules
    mode = mode if f"mastermind/modes/{mode}.py" in firmware.paths() else "solo"
    rules = last.rules if mode == last.mode and not chosen.is_code(secret) else chosen
    if mode in WITHOUT_A_CODE or (secret == last.secret and not rules.is_code(secret)):
        secret = ""
    first_game(secret or None, rules=rules if secret else chosen, state=state, mode=mode, load=load)
    state.rules = chosen  # a mode's own rules are not the player's choice
    return {SAVE: load("mastermind.save").encode(state)}


class ShownEarly(Device):
    """The game gets it before it has started, since an add-on may blink for seconds by then."""

    def make_board(self) -> Any:
        board = super().make_board()
        game.device = self
        return board


class Game(Handheld):
    """One start of the firmware: a `copy`, or else the original. The `options` apply as `how` says:

    - "resume": only if the slot has no game yet;
    - "afresh": to a new game;
    - "again": to `same_again`.
    """

    def __init__(
        self, copy: str, slot: str, how: str, options: dict[str, Any], work: Files, saves: Files
    ) -> None:
        super().__init__(self.new_device)
        self.copy, self.slot, self.how, self.options, self.work = copy, slot, how, options, work
        self.written, self.own = read_slot(saves, slot), read_slot(saves, OWN_SLOT)
        self.state = state_in(self.written) or State()
        self.shown: object = None
        self.unslept_ms = 0.0

    def new_device(self) -> Device:
        if self.copy:
            lay_out(self.work, f"{self.copy}/")
        files = dict(self.written)
        if self.slot.startswith("?"):  # a link begins as a copy of the player's own game
            files = with_progress(files, self.own) if state_in(files) else dict(self.own)
        options = {} if self.how == "resume" and SAVE in self.written else dict(self.options)
        if unknown := options.keys() - OPTIONS:
            raise Problem(f"The browser has no --{min(unknown)}. Leave it out.")
        if "rules" in options:
            options["rules"] = parse_rules(options["rules"])
        if self.how == "again":
            files, options = files | same_again(Firmware(self.copy or None), files, **options), {}
        return ShownEarly(data=files, firmware=self.copy or None, **options)

    def check(self, work: Files) -> None:
        """Looks for mistakes again, after an edit that is no part of this game."""
        self.work, self.shown = work, None

    def tick(self) -> None:
        """Only time has passed."""

    def do(self, action: Callable[[], object]) -> float | None:
        """Returns the seconds until the game next has something to do, if it ever has."""
        if self.copy:
            page.limit(STUCK_S, STUCK)
        # A maker's files are also run outside the board, to read the wiring and make a save.
        with page.patience(2 * PATIENCE_S if self.copy else inf):
            self.attempt(lambda: self.catch_up(time.monotonic()))
            self.attempt(action)
        self.publish()
        return self.idle_s

    def publish(self) -> None:
        """The saves go first, or closing the tab could undo a loss that has been seen."""
        if self.device and (now := dict(self.device.storage.files)) != self.written:
            write_slot(self.slot, self.written, now)
            self.written, self.state = now, self.device.saved or self.state
            if self.slot.startswith("?"):
                write_slot(OWN_SLOT, self.own, with_progress(self.own, now))
        if (view := self.view()) != self.shown:
            self.shown = view
            page.send("view", self.describe(view))

    def describe(self, view: View) -> dict[str, object]:
        """As `View` in handheld.ts."""
        state, game = self.state, self.state.game
        printed = self.device.serial[-PRINTED_SHOWN:].replace(f"{TOP}/", "") if self.device else ""
        words = words_for(state.language, game.rules, bool(state.settings["ticks"]))
        why_dark = view.state and words["asleep" if view.power else "off"]
        return {
            "pixels": b"".join(view.pages),
            "text": str(view.text),
            "spoken": [why_dark] if why_dark else spoken(view.text, words),
            "words": words | {"state": why_dark},
            "power": view.power,
            "led": view.led,
            "hertz": max([view.hertz, *(extra.hertz for extra in view.extras)]),
            "big": game.rules.rows > 4 or game.rules.pegs > 6,
            "extras": [extra._asdict() | {"caption": extra.caption} for extra in view.extras],
            "printed": printed,
            "error": view.error,
            "mistakes": [it._asdict() for it in mistakes_in(self.work, printed)],
            "mode": game.mode if self.running else None,
            "code": None if game.mode in WITHOUT_A_CODE else game.secret or "",
        }

    def sleep(self, ms: float) -> None:
        """A maker's `sleep` takes real time, so that a blinking light can be seen."""
        self.unslept_ms += ms
        if self.unslept_ms >= FRAME_MS:
            seconds, self.unslept_ms = self.unslept_ms / 1000, 0
            self.publish()
            page.limit(seconds + STUCK_S, STUCK)
            self.caught_up_to += seconds
            until = time.monotonic() + seconds
            with page.patience(seconds + PATIENCE_S):
                while time.monotonic() < until:  # a newer edit could not break into time.sleep
                    pass


game = Game("", OWN_SLOT, "resume", {}, {}, {})
host.use(page.BROWSER._replace(meanwhile=lambda ms: game.sleep(ms)))


def start(settings: dict[str, Any]) -> float | None:
    global game
    game.attempt(game.close)
    game = Game(**settings)
    return game.do(game.start)


def act(method: str, *given: Any) -> float | None:
    return game.do(lambda: getattr(game, method)(*given))
