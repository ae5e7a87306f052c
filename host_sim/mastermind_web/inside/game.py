"""The game's worker: the window's own `Handheld`, with the page in place of the window.

The page keeps the saves in slots: one for the player's own game, one for each link, and one for
each copy of the firmware.
"""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import format_exc
from typing import Any, NoReturn

from mastermind.save_format import decode, encode
from mastermind.state import State
from mastermind_sim.desktop.turns import PATIENCE_S
from mastermind_sim.device import KEYS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import MAKE_THEIR_OWN_CODES
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.view import stopped
from mastermind_tools.options import parse_rules
from mastermind_web.inside import board, page
from mastermind_web.inside.mistakes import mistakes_in
from mastermind_web.inside.workspace import TOP, lay_out
from mastermind_web.originals import Files
from mastermind_web.words import spoken, words_for

SAVES = Path("/saves-here")
OWN_SAVE = "original/game"
OPTIONS = {"language", "mode", "puzzle", "riddle", "rules", "secret"}
PRINTED_SHOWN = 4000  # characters
FRAME_MS = 16
STUCK = "The game never answered, so it was stopped. Look for a loop that never ends, and mend it."


def state_in(save: str | None) -> State | None:
    """The page has each save in hex."""
    with suppress(Exception):
        return decode(bytes.fromhex(save or ""))[0]


def with_progress(save: str | None, other: str | None) -> str:
    """The first save, with the records and solved riddles of the other."""
    state, source = state_in(save), state_in(other)
    if not source or (save and not state):
        return save or ""
    if not state:
        state = State()
        state.game.counts = True
    state.records, state.kept = source.records, source.kept
    return encode(state).hex()


def takes_a_code(mode: str) -> bool:
    return mode not in (*MAKE_THEIR_OWN_CODES, "puzzle", "riddle")


def no_recording() -> NoReturn:
    raise Problem("Only 'mastermind play' can record a game.")


class Game:
    """One start of the firmware. `begin` says how the `options` are used:

    - "resume": only if the slot has no game yet;
    - "afresh": for a new game;
    - "again": for a new game by the same rules, leaving out a code or mode that no longer applies.
    """

    def __init__(
        self, copy: str, slot: str, begin: str, options: dict[str, Any], work: Files, saves: Files
    ) -> None:
        self.copy, self.slot, self.begin, self.options = copy, slot, begin, options
        self.work, self.saves = work, saves
        self.is_link = slot.startswith("?")
        self.save = f"{slot}/game"
        self.state = state_in(saves.get(self.save)) or State()
        self.handheld = Handheld(self.open_device, no_recording)
        self.shown: object = None
        self.heard: tuple[object, float, int] = (None, 0, 0)  # the circuit, until when, what hertz
        self.unslept_ms = 0.0

    def start(self) -> None:
        self.handheld.start()

    def key(self, key: str, down: bool) -> None:
        if key in KEYS:
            self.handheld.set_key(key, down)
        elif down and self.handheld.view().text.rows:  # these stand for other keys on a board
            self.handheld.correct() if key == "correct" else self.handheld.tap(key)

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
        options, saves = self.first_game(), dict(self.saves)
        if self.is_link:  # it begins as a copy of the player's own, and shares their progress
            own = saves.get(OWN_SAVE)
            saves[self.save] = with_progress(saves.get(self.save, own), own)
        shutil.rmtree(SAVES, ignore_errors=True)
        SAVES.mkdir()
        for name, digits in saves.items():
            if name.startswith(f"{self.slot}/") and digits:
                (SAVES / name.removeprefix(f"{self.slot}/")).write_bytes(bytes.fromhex(digits))
        return Device(data=SAVES, firmware=self.copy or None, **options)

    def first_game(self) -> dict[str, Any]:
        if self.begin == "resume" and self.save in self.saves:
            return {}
        options = dict(self.options)
        if unknown := options.keys() - OPTIONS:
            raise Problem(f"The browser has no --{min(unknown)}. Leave it out.")
        if "rules" in options:
            options["rules"] = parse_rules(options["rules"])
        if self.begin == "again":
            options["rules"] = self.state.game.rules
            try:
                Firmware(self.copy or None).mode_named(options.setdefault("mode", "solo"))
            except Problem:
                options["mode"] = "solo"
            if not takes_a_code(options["mode"]):
                options.pop("secret", None)
        return options

    def act(self, action: Callable[[], None]) -> float | None:
        """Returns the seconds until the game next has something to do, if it ever has."""
        try:
            if self.copy:
                page.limit(2.5 * PATIENCE_S, STUCK)
            # A maker's files are also run outside the board, to read the wiring and make a save.
            with page.patience(2 * PATIENCE_S if self.copy else float("inf")):
                self.handheld.catch_up(time.monotonic())
                action()
        except Problem as problem:
            self.handheld.failure = str(problem)
        except (Exception, SystemExit):
            self.handheld.failure = stopped(format_exc(chain=False))
        self.publish()
        return self.handheld.idle_s

    def publish(self) -> None:
        self.publish_saves()  # first, or closing the tab could undo a loss that has been seen
        self.publish_view()
        self.publish_sound()

    def publish_saves(self) -> None:
        if not (device := self.handheld.device):
            return
        found = device.folder.read().items()
        now = {f"{self.slot}/{Path(name).name}": content.hex() for name, content in found}
        before = {name: it for name, it in self.saves.items() if name.startswith(f"{self.slot}/")}
        if now != before:
            if self.is_link:
                now[OWN_SAVE] = with_progress(self.saves.get(OWN_SAVE), now.get(self.save))
            page.send("saves", files=dict.fromkeys(before) | now)
            self.saves = now
            self.state = state_in(now.get(self.save)) or self.state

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
            "mistakes": mistakes_in(self.work, printed),
        }
        if self.handheld.running:
            details["game"] = {"mode": game.mode, "code": takes_a_code(game.mode) and game.secret}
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
        if self.unslept_ms >= FRAME_MS and self.handheld.running:
            seconds, self.unslept_ms = self.unslept_ms / 1000, 0
            self.publish()
            page.limit(seconds + 2.5 * PATIENCE_S, STUCK)
            self.handheld.caught_up_to += seconds
            until = time.monotonic() + seconds
            with page.patience(seconds + PATIENCE_S):
                while time.monotonic() < until:  # a newer edit could not break into time.sleep
                    pass


game: Game | None = None


def start(**given: Any) -> float | None:
    global game
    if game:
        game.handheld.close()
    game = Game(**given)
    board.SteppedBoard.meanwhile = game.sleep
    return act("start")


def act(action: str, **given: Any) -> float | None:
    assert game
    method = getattr(game, action)
    return game.act(lambda: method(**given))


board.stand_in()
