"""The game's worker: the window's own `Handheld`, with the page in place of the window."""

import json
import shutil
import time
from pathlib import Path
from traceback import format_exc
from typing import Any, NoReturn

from mastermind.engine.rules import CLASSIC
from mastermind_sim.desktop.turns import PATIENCE_S
from mastermind_sim.device import KEYS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.view import stopped
from mastermind_tools.options import parse_rules
from mastermind_web.inside import board, page
from mastermind_web.inside.mistakes import mistakes_in
from mastermind_web.inside.workspace import TOP, lay_out
from mastermind_web.originals import Files
from mastermind_web.spoken import spoken

SAVES = Path("/saves-here")
OPTIONS = {"firmware", "language", "mode", "puzzle", "riddle", "rules", "secret"}
PRINTED_SHOWN = 4000  # characters
FRAME_MS = 16
LONGEST_TIMER_MS = 2**31 - 1


def no_recording() -> NoReturn:
    raise Problem("Only 'mastermind play' can record a game.")


class Game:
    def __init__(self) -> None:
        self.handheld = Handheld(self.open_device, no_recording)
        self.options: dict[str, str] = {}
        self.work: Files = {}
        self.saves: Files = {}  # in hex, as the page has them
        self.shown: object = None
        self.heard: tuple[object, float, int] = (None, 0, 0)  # the circuit, until when, what hertz
        self.unslept_ms = 0.0

    @property
    def copy(self) -> str:
        return self.options.get("firmware", "original")

    # What the page asks for

    def start(self, options: dict[str, str], work: Files, saves: Files, afresh: bool) -> None:
        if afresh or options != self.options:
            self.handheld.close()
        self.options, self.work, self.shown = options, work, None
        if "firmware" in options:
            lay_out(work, [self.copy])
        if not self.handheld.device:
            shutil.rmtree(SAVES, ignore_errors=True)
            SAVES.mkdir()
            self.saves = {
                name: it for name, it in saves.items() if name.startswith(self.copy + "/")
            }
            for name, digits in self.saves.items():
                (SAVES / Path(name).name).write_bytes(bytes.fromhex(digits))
        self.handheld.power = True
        self.handheld.start(edited=True)
        if (
            "firmware" in options
        ):  # beside the editor, "not being saved" would seem to mean the files
            self.handheld.notice = ""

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

    def tick(self) -> None:
        """Only time has passed."""

    def open_device(self) -> Device:
        options: dict[str, Any] = dict(self.options)
        if unknown := options.keys() - OPTIONS:
            raise Problem(f"The browser has no --{min(unknown)}. Leave it out.")
        if "rules" in options:
            options["rules"] = parse_rules(options["rules"])
        return Device(data=SAVES, **options)

    # What the page is told

    def publish(self) -> None:
        self.publish_saves()  # first, or closing the tab could undo a loss that has been seen
        self.publish_view()
        self.publish_sound()

    def publish_view(self) -> None:
        view, device = self.handheld.view(), self.handheld.running
        if view == self.shown:
            return
        self.shown = view
        printed = self.handheld.device.serial if self.handheld.device else ""
        state = device and device.folder.state()
        rules = state.game.rules if state else CLASSIC
        details = {
            "pixels": b"".join(view.pages).hex(),
            "ink": view.ink,
            "lines": view.text,
            "spoken": [view.state] if view.state else spoken(view.text),
            "state": view.state,
            "power": view.power,
            "led": view.led,
            "big": rules.rows > 4 or rules.pegs > 6,
            "extras": [extra._asdict() | {"caption": extra.caption} for extra in view.extras],
            "printed": printed[-PRINTED_SHOWN:].replace(f"{TOP}/", ""),
            "notice": view.notice,
            "error": view.error,
            "mistakes": mistakes_in(self.work, printed) if "firmware" in self.options else [],
        }
        page.send("view", view=details)

    def publish_saves(self) -> None:
        device = self.handheld.device
        if device and not device.folder.scratch:
            found = device.folder.read().items()
            now = {f"{self.copy}/{Path(name).name}": content.hex() for name, content in found}
            if now != self.saves:
                page.send("saves", files=dict.fromkeys(self.saves) | now)
                self.saves = now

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
            self.publish()
            page.send("alive")
            time.sleep(self.unslept_ms / 1000)
            self.handheld.caught_up_to += self.unslept_ms / 1000
            self.unslept_ms = 0


game = Game()
board.stand_in()
board.SteppedBoard.meanwhile = game.sleep


def receive(text: str) -> float | None:
    """Returns the milliseconds until the game next has something to do, if it ever has."""
    message = json.loads(text)
    job = getattr(game, message.pop("call"))
    try:
        # A maker's files are also run outside the board, to read the wiring and make a save.
        with page.patience(2 * PATIENCE_S if game.work else float("inf")):
            if job != game.start:
                game.handheld.catch_up(time.monotonic())
            job(**message)
    except Problem as problem:
        game.handheld.failure = str(problem)
    except (Exception, SystemExit):
        game.handheld.failure = stopped(format_exc(chain=False))
    game.publish()
    idle_s = game.handheld.idle_s
    return idle_s and min(idle_s * 1000, LONGEST_TIMER_MS)
