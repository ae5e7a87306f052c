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
from mastermind_sim.device import KEYS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import MAKE_THEIR_OWN_CODES, SAVE, first_game, state_in
from mastermind_sim.play.handheld import Handheld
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
STUCK = "The game never answered, so it was stopped. Look for a loop that never ends, and mend it."


def read_slot(saves: Files, slot: str) -> Written:
    """The page has each file in hex, under its slot and its path from the board's saves/."""
    found = [(*name.split("/", 1), bytes.fromhex(digits)) for name, digits in saves.items()]
    return {normpath(f"saves/{path}"): content for owner, path, content in found if owner == slot}


def write_slot(slot: str, before: Written, now: Written) -> None:
    files = dict.fromkeys(before) | {name: content.hex() for name, content in now.items()}
    page.send("saves", files={f"{slot}/{relpath(name, 'saves')}": files[name] for name in files})


def with_progress(files: Written, others: Written) -> Written:
    """The same files, but that their save has the records and solved riddles of the others."""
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


class Watched(Device):
    """An add-on may blink and beep for seconds while the device is still being made."""

    def make_board(self) -> Any:
        game.starting = self
        return super().make_board()


class Game:
    """One start of the firmware. `begin` says how the `options` are used:

    - "resume": only if the slot has no game yet;
    - "afresh": for a new game;
    - "again": for `same_again`.
    """

    def __init__(
        self, copy: str, slot: str, begin: str, options: dict[str, Any], work: Files, saves: Files
    ) -> None:
        self.copy, self.slot, self.begin, self.options = copy, slot, begin, options
        self.work = work
        self.written, self.own = read_slot(saves, slot), read_slot(saves, OWN_SLOT)
        self.state = state_in(self.written) or State()
        self.handheld = Handheld(self.open_device)
        self.starting: Device | None = None
        self.shown: object = None
        self.heard: tuple[object, float, int] = (None, 0, 0)  # the circuit, until when, what hertz
        self.unslept_ms = 0.0

    def key(self, key: str, down: bool) -> None:
        if key in KEYS:
            self.handheld.set_key(key, down)
        elif down and key == "correct":
            self.handheld.correct()
        elif down:
            self.handheld.tap(key)

    def extra_key(self, gpio: int, down: bool) -> None:
        self.handheld.set_extra_key(gpio, down)

    def slider(self, gpio: int, share: float) -> None:
        self.handheld.set_slider(gpio, share)

    def power(self) -> None:
        self.handheld.flip_switch()

    def check(self, work: Files) -> None:
        """A file has changed that is no part of this game."""
        self.work, self.shown = work, None

    def tick(self) -> None:
        """Only time has passed."""

    def open_device(self) -> Device:
        if self.copy:
            lay_out(self.work, [self.copy])
        files = dict(self.written)
        if self.slot.startswith("?"):  # a link begins as a copy of the player's own game
            files = with_progress(files, self.own) if state_in(files) else dict(self.own)
        options = {} if self.begin == "resume" and SAVE in self.written else dict(self.options)
        if unknown := options.keys() - OPTIONS:
            raise Problem(f"The browser has no --{min(unknown)}. Leave it out.")
        if "rules" in options:
            options["rules"] = parse_rules(options["rules"])
        if self.begin == "again":
            files, options = files | same_again(Firmware(self.copy or None), files, **options), {}
        return Watched(data=files, firmware=self.copy or None, **options)

    def act(self, action: Callable[[], None]) -> float | None:
        """Returns the seconds until the game next has something to do, if it ever has."""
        if self.copy:
            page.limit(2.5 * PATIENCE_S, STUCK)
        # A maker's files are also run outside the board, to read the wiring and make a save.
        with page.patience(2 * PATIENCE_S if self.copy else inf):
            self.handheld.attempt(lambda: self.handheld.catch_up(time.monotonic()))
            self.handheld.attempt(action)
        self.publish()
        return self.handheld.idle_s

    def publish(self) -> None:
        self.publish_saves()  # first, or closing the tab could undo a loss that has been seen
        self.publish_view()
        self.publish_sound()

    def publish_saves(self) -> None:
        device = self.handheld.device
        if device and (now := dict(device.storage.files)) != self.written:
            write_slot(self.slot, self.written, now)
            self.written, self.state = now, device.saved or self.state
            if self.slot.startswith("?"):
                write_slot(OWN_SLOT, self.own, with_progress(self.own, now))

    def publish_view(self) -> None:
        view, state, game = self.handheld.view(), self.state, self.state.game
        if view == self.shown:
            return
        self.shown = view
        printed = self.handheld.device.serial if self.handheld.device else ""
        printed = printed[-PRINTED_SHOWN:].replace(f"{TOP}/", "")
        words = words_for(state.language, game.rules, bool(state.settings["ticks"]))
        asleep = view.state and words["asleep" if view.power else "off"]
        details = {
            "pixels": b"".join(view.pages).hex(),
            "lines": view.text,
            "spoken": [asleep] if asleep else spoken(view.text, words),
            "words": words | {"state": asleep},
            "power": view.power,
            "led": view.led,
            "big": game.rules.rows > 4 or game.rules.pegs > 6,
            "extras": [extra._asdict() | {"caption": extra.caption} for extra in view.extras],
            "printed": printed,
            "error": view.error,
            "mistakes": [it._asdict() for it in mistakes_in(self.work, printed)],
        }
        if self.handheld.running:
            details["game"] = {
                "mode": game.mode,
                "code": game.mode not in WITHOUT_A_CODE and game.secret,
            }
        page.send("view", view=details)

    def publish_sound(self) -> None:
        circuit = self.handheld.running and self.handheld.running.circuit
        before, since, was = self.heard
        hertz, passed = 0, []
        if circuit:
            since = since if circuit is before else -1
            hertz = next((pitch for pitch, _ in circuit.sounding.values()), 0)
            ended = circuit.tones[-20:][: -len(circuit.sounding) or None]
            passed = [(tone.hertz, tone.ms) for tone in ended if tone.start > since]
        self.heard = circuit, circuit.now() if circuit else 0, hertz
        if passed or hertz != was:
            page.send("sound", passed=passed, hertz=hertz)

    def sleep(self, ms: float) -> None:
        """A maker's `sleep` takes real time, so that a blinking light can be seen."""
        self.unslept_ms += ms
        self.handheld.device = self.starting
        if self.unslept_ms >= FRAME_MS:
            seconds, self.unslept_ms = self.unslept_ms / 1000, 0
            self.publish()
            page.limit(seconds + 2.5 * PATIENCE_S, STUCK)
            self.handheld.caught_up_to += seconds
            until = time.monotonic() + seconds
            with page.patience(seconds + PATIENCE_S):
                while time.monotonic() < until:  # a newer edit could not break into time.sleep
                    pass


game = Game("", OWN_SLOT, "resume", {}, {}, {})
host.use(page.BROWSER._replace(meanwhile=lambda ms: game.sleep(ms)))


def start(**given: Any) -> float | None:
    global game
    game.handheld.attempt(game.handheld.close)
    game = Game(**given)
    return game.act(game.handheld.start)


def act(action: str, **given: Any) -> float | None:
    return game.act(lambda: getattr(game, action)(**given))
