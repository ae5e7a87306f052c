"""After an unexpected exception: says where it was, and waits. It needs nothing from ui/."""

import sys

from mastermind import blame
from mastermind.clock import Clock, soonest
from mastermind.drivers import font, wiring
from mastermind.drivers.display import ACROSS, COLUMNS, DOWN, LINES, SIZE
from mastermind.drivers.keys import Keys
from mastermind.drivers.parts import display_for, keys_for
from mastermind.words import _, speak

LIT_MS = 180_000


class ErrorScreen:
    """Nothing restarts by itself, and the save stays as it was unless the player asks."""

    def __init__(self, hardware: "Hardware", error: BaseException) -> None:
        self.hardware = hardware
        self.clock = Clock(hardware.ticks)
        config, has_keys, suspect = None, False, ""
        try:
            config = hardware.config()
            wiring.check(config)
            has_keys = True
            kit = sys.modules.get("mastermind.kit")
            if kit and isinstance(error, (TypeError, ValueError)):  # a maker's mode does not fit
                suspect = kit.addons.own_mode()
        except Exception as mistake:  # config.py itself is at fault, whatever that then led to
            error, suspect = mistake, "config.py"
        traceback = blame.traceback_of(error, suspect, "class ")
        print(traceback)
        self.keys = keys_for(hardware, config) if has_keys else Keys(hardware, [])
        self.oled = display_for(hardware, self.clock, wiring.display_part(config))
        self.settings = self.saved_settings()
        self.oled.mount(self.settings["offset"], self.settings["flip"])

        choices = ["1 " + _("Restart"), "2 " + _("New solo game")] if has_keys else []
        lines = font.wrap(_("Error in {place}", place=blame.describe(traceback)), COLUMNS)
        lines = (lines + [font.cells("")] * LINES)[: LINES - len(choices)]
        self.picture = bytearray(SIZE)
        for y, cells in enumerate(lines + [font.cells(it)[:COLUMNS] for it in choices]):
            font.stamp(self.picture, DOWN * y, ACROSS, cells)

    def run(self) -> "Iterator[int]":
        """Gives the ms to sleep for, again and again, until the player asks to restart."""
        dark_at = self.clock.now() + LIT_MS
        while True:
            key = self.keys.next()
            lit = self.clock.now() < dark_at
            if lit and key in ("1", "2"):  # not the key that wakes it
                break
            if key:
                dark_at = self.clock.now() + LIT_MS
            self.oled.show(self.picture, self.settings["contrast"] if key or lit else 0)
            yield soonest(self.keys.due, self.oled.check())
        if key == "2":  # in case it is the saved game that runs into the fault
            self.drop_game()
        # A key that is down at the restart would open the self-test. A stuck one gets 3 seconds.
        give_up_at = self.clock.now() + 3000
        yield 30
        while self.keys.down_now() and self.clock.now() < give_up_at:
            self.keys.next()
            yield 100

    def saved_settings(self) -> dict:
        try:
            from mastermind.save import SaveFile, decode

            state = decode(SaveFile(self.hardware).read())[0]
            speak(state.language)
            return state.settings
        except Exception:
            return {"contrast": 144, "offset": 0, "flip": 0}

    def drop_game(self) -> None:
        try:
            from mastermind.save import SaveFile, aside

            file = SaveFile(self.hardware)
            state = file.load()[0]
            if state:
                aside.drop_game(file, state)
                file.update(state)
        except Exception:
            pass  # the fault is in these very files, and will be shown again
