"""The handheld as its player has it: a `Device` with a power switch, on the wall clock."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from traceback import format_exc
from typing import IO

from mastermind_sim.device import ALIASES, EXTRA_KEYS, GAP_MS, HOLD_MS, KEYS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware.portability import mistakes_in
from mastermind_sim.game.menus import items_on
from mastermind_sim.play.backspace import Backspace
from mastermind_sim.play.recording import Recording
from mastermind_sim.play.view import FULL_VOLTS, View, pressed_level, stopped

# What each of the computer's keys stands for, by its name. A peg's key is its digit.
KEYBOARD = ALIASES | {"return": "ok", "escape": "menu", "backspace": "correct"}
KEYBOARD |= {"f2": "F2", "f3": "F3", "f4": "F4"}
# A real finger is never quicker than this, and the firmware takes anything quicker for chatter.
SHORTEST_EDGE_MS = 20
NOTICE_MS = 2  # long enough for the firmware to see that an edge is no glitch


class Handheld:
    """`open_device` may fail and be tried again later, as a maker's firmware gets mended."""

    def __init__(
        self,
        open_device: Callable[[], Device],
        new_recording: Callable[[], Recording] | None = None,
    ) -> None:
        self.open_device = open_device
        self.new_recording = new_recording
        self.device: Device | None = None
        self.recording: Recording | None = None
        self.power = True
        self.failure = ""  # why the firmware cannot run at all
        self.notice = ""
        self.saved: list[Path] = []
        self.now = 0.0  # the device's milliseconds
        self.caught_up_to = time.monotonic()
        self.moved_at: dict[str, float] = {}
        self.backspace = Backspace()
        self.show_meanwhile: Callable[[View], None] = lambda _: None  # before slow work

    @property
    def running(self) -> Device | None:
        return self.device if self.power and not self.failure else None

    def attempt(self, job: Callable[[], object]) -> None:
        """Does a job that a maker's mistake may break. The mistake is then what there is to see."""
        try:
            job()
        except Problem as problem:
            self.failure = str(problem)
        except (Exception, SystemExit):
            self.failure = stopped(format_exc(chain=False))

    def view(self) -> View:
        view = View.of(self.running) if self.running else self.dark("" if self.power else "Off")
        return view._replace(notice=self.notice, recording=bool(self.recording))

    def dark(self, state: str) -> View:
        keys = (self.device.keys if self.device else ()) or KEYS
        held = frozenset(self.device.held if self.device else ())
        return View(state=state, power=self.power, keys=keys, held=held, error=self.failure)

    # Time

    @property
    def idle_s(self) -> float | None:
        """How long nothing will change, unless a key moves. None is for ever."""
        return max(self.running.board.idle_ms, 1) / 1000 if self.running else None

    def catch_up(self, moment: float) -> None:
        """Runs the device up to this moment of `time.monotonic`."""
        if moment > self.caught_up_to:
            behind, self.caught_up_to = moment - self.caught_up_to, moment
            self.spend(behind * 1000)

    def spend(self, ms: float) -> None:
        if self.running and ms > 0:
            self.now += ms
            self.running.advance(ms)  # `wait` would let an emulated Pico's clock run ahead

    # Keys

    def move(self, key: str, down: bool) -> None:
        """Presses or lets go of a key. One that the handheld does not have acts as it goes down."""
        tools = {"F2": self.screenshot, "F3": self.toggle_recording, "F4": self.flip_switch}
        tools["correct"] = self.correct
        if key in KEYS:
            self.set_key(key, down)
        elif down and key in EXTRA_KEYS:
            self.tap_extra(key)
        elif down:
            tools[key]()

    def tap(self, key: str) -> None:
        self.move(key, True)
        self.move(key, False)

    def tap_extra(self, key: str) -> None:
        """7, 8 and E do the pressing for the player, without making them wait for a hold."""
        if self.running and not items_on(self.running.screen):  # in a list, a hold would choose
            self.spend(SHORTEST_EDGE_MS)
            self.backspace.watch(key, self.running.screen)
            try:
                self.running.press(key)
            except Problem as problem:
                self.notice = str(problem)
                return
            if self.recording:
                self.recording.add(key, self.now)
            self.now += HOLD_MS + GAP_MS

    def correct(self) -> None:
        """Backspace: picks the last peg that was typed."""
        screen = self.running and self.running.screen
        if screen and not items_on(screen) and (key := self.backspace.key(screen)):
            self.tap(key)

    def set_key(self, key: str, down: bool) -> None:
        if not self.device:
            return
        if key in self.moved_at:
            self.spend(self.moved_at[key] + SHORTEST_EDGE_MS - self.now)
        self.moved_at[key] = self.now
        if down:
            self.backspace.watch(key, self.device.screen)
        self.device.set_key(key, down)
        if self.running:
            if self.recording:
                self.recording.set_key(key, down, self.now)
            self.answer_key(self.running)
            if down and key not in self.running.keys:
                self.running.press(key)  # in a ten-key build, this does the holding for OK or MENU

    def answer_key(self, device: Device) -> None:
        if device.pico:
            self.show_meanwhile(self.view())
            device.wait(0)
        else:
            self.spend(NOTICE_MS)  # `wait` would skip to the end of a maker's tune

    def set_extra_key(self, gpio: int, down: bool) -> None:
        if self.device:
            self.device.set_pin(gpio, down == pressed_level(self.device.circuit, gpio))
            if not down:  # a pin with no pull keeps its level, and an edit may change the pull
                self.device.set_pin(gpio, None)
            self.spend(SHORTEST_EDGE_MS)

    def set_slider(self, gpio: int, share: float) -> None:
        if self.device:
            self.device.set_volts(share * FULL_VOLTS, gpio)

    # Power

    def start(self, edited: bool = False) -> None:
        """Starts the firmware from its files as they are now."""
        self.failure = self.notice = ""
        if not self.power:
            return
        self.show_meanwhile(self.dark("Starting"))  # an emulated Pico takes seconds
        if self.device and edited and not self.recording:
            self.device.return_to_first_game()  # so that a maker can try the edit on a known code
        elif self.device:
            if self.recording:
                self.recording.add("cycle", self.now)
            self.device.cycle()
        elif self.recording:
            self.device = self.recording.make_device()
        else:
            self.device = self.open_device()
            if not self.device.storage.kept:
                self.notice = "This game is not being saved."
        for mistake in mistakes_in(self.device.firmware)[:1]:
            self.notice = f"{self.notice} {mistake}".strip()
        self.caught_up_to = time.monotonic()

    def flip_switch(self) -> None:
        self.power = not self.power
        self.start()

    def reload(self, changed: str) -> None:
        self.start(edited=True)
        if self.power and not self.notice:
            self.notice = f"Restarted, because {changed} changed."

    def close(self) -> None:
        """Puts the device away, and saves any recording."""
        if device := self.device:
            self.device = None
            device.close()
        if recording := self.recording:
            self.recording = None
            self.save(".txt", lambda file: recording.write(file, self.now))

    # Screenshots and recordings

    def screenshot(self) -> None:
        from mastermind_sim.play.drawing import picture_of, pygame

        self.save(".png", lambda file: pygame.image.save(picture_of(self.view()), file, "png"))

    def toggle_recording(self) -> None:
        stopping = bool(self.recording)
        self.close()
        notice = self.notice if stopping else "Recording a new game. Your own is kept for later."
        self.recording = None if stopping or not self.new_recording else self.new_recording()
        self.now, self.power, self.moved_at = 0.0, True, {}
        try:
            self.start()
        finally:
            self.notice = notice

    def save(self, suffix: str, write: Callable[[IO[bytes]], object]) -> None:
        """Writes a file in the current folder, under the first name that is free."""
        try:
            for number in count(1):
                path = Path(f"mastermind-{number}{suffix}").absolute()
                with suppress(FileExistsError), path.open("xb") as file:
                    write(file)
                    self.saved.append(path)
                    self.notice = f"Saved {path}"
                    return
        except OSError as error:
            self.notice = f"Cannot save here: {error.strerror}. Start from a folder of your own."
