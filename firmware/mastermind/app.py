"""Ties the keys, the screens, the display and the save together, one step at a time."""

import sys

from mastermind import modes
from mastermind.clock import Clock, soonest
from mastermind.drivers import font
from mastermind.drivers.buzzer import Buzzer
from mastermind.play import Session
from mastermind.save import SaveFile, State, fingerprint
from mastermind.ui import Ui
from mastermind.words import _, speak

DIM_MS = 60_000
OFF_MS = 180_000
BATTERY_CHECK_MS = 1000
LONGEST_SLEEP_MS = 3_600_000  # the chip cannot sleep for more than 71 minutes at a time
LOW_MILLIVOLTS = 3000
TICKS = {"●": "✓", "○": "◌"}  # the other look for key pegs


class App:
    def __init__(self, hardware: "Hardware") -> None:
        from mastermind.drivers import parts  # in here, so that it can be unloaded

        config = hardware.config()
        self.hardware = hardware
        self.clock = Clock(hardware.ticks)
        self.keys = parts.keys_for(hardware, config)
        self.oled = parts.display_for(hardware, self.clock, config)
        self.battery_due = 0
        self.tick_due = 0  # when the mode or the screen next changes by itself. 0 means never.
        self.awake = True
        self.battery_low = False

        self.file = SaveFile(hardware)
        saved, has_game, trouble = None, False, ""
        try:
            saved, has_game = self.file.load()
        except Exception as error:  # whatever is in it, the game must start
            from mastermind.save import aside

            trouble = aside.set_aside(self.file, error)
        state = self.state = saved or State()
        speak(state.language)
        buzzer = Buzzer(hardware, parts.get(config, "BUZZER"), lambda: state.settings["sound"])
        self.ui = Ui(self.clock, self.keys, buzzer, lambda: self.open("main"))
        self.session = Session(state, self.ui, hardware, self.load_mode, self.open)
        mode = has_game and modes.for_saved_game(self.session)
        unchanged = bool(mode and state.game.secret)
        if mode:
            self.session.start_mode(mode)
        elif saved:
            from mastermind.save import aside

            solo = modes.load("solo")  # first, so that nothing is set aside if this is missing
            trouble = aside.drop_game(self.file, state)
            self.session.start_mode(solo(self.session))
        else:
            self.session.new_game("solo")
        self.saving_works = not self.file.locked

        key_is_held = self.keys.down_now()
        if key_is_held:
            self.open("self_test")
        if trouble:
            self.ui.tell(trouble)
        self.draw()
        self.show(0)

        # The player has a picture now, and need not wait for the rest.
        from mastermind.drivers import wiring

        wiring.check(config)
        if unchanged:  # so that merely switching on writes nothing
            self.file.fingerprint = fingerprint(state.fields())
        if not key_is_held and (files := addon_files()):  # a way past an add-on that never ends
            from mastermind import kit

            kit.addons.unloaded = files
        self.ui.redraw()

    def load_mode(self, name: str) -> "type[modes.Mode]":
        if name in modes.BUILT_IN:
            return modes.load(name)
        from mastermind import kit  # which guards the game's pins

        return kit.addons.load_mode(name, modes.load)

    def open(self, name: str, *details: object) -> None:
        """Calls `start` in this file of menu/."""
        path = "mastermind.menu." + name
        if path not in sys.modules:
            __import__(path)
        sys.modules[path].start(self.session, *details)

    def step(self) -> int:
        """Deals with at most one key. Returns how many ms may pass, unless a key moves."""
        ui, now = self.ui, self.clock.now()
        if self.tick_due and now >= self.tick_due:
            self.tick()  # before the key, which may have come too late
        key = self.keys.next()
        if key and self.awake:  # the key that wakes the panel does nothing else
            ui.press(key)
            self.oled.show(ui.canvas.picture, self.oled.contrast)  # what the key itself has drawn
            if self.session.addons:
                self.session.addons.hear(("key", key))
        elif key:
            self.keys.latest = None  # nor does holding it
        if key or self.tick_due:
            self.ui.used_at = now

        changed = ui.stale
        if changed:
            self.draw()
        wait = self.show(now)

        # All the rest comes after the picture, so that none of it delays a key.
        if changed:
            self.save()
        addons = self.session.addons
        if addons:
            wait = min(wait, addons.step(self.oled, self.awake) or wait)
        if ui.work() or ui.stale:
            return 0
        if self.tick_due:
            wait = min(wait, max(1, self.tick_due - self.clock.now()))
        return min(wait, self.keys.due or wait)

    def tick(self) -> None:
        self.session.follow_game()
        wait = soonest(self.session.mode.tick(), self.ui.stack[-1].tick())
        self.tick_due = wait and self.clock.now() + wait
        self.ui.redraw()

    def draw(self) -> None:
        self.tick()
        settings, ui = self.state.settings, self.ui
        self.oled.mount(settings["offset"], settings["flip"])
        font.stand_ins = TICKS if settings["ticks"] else {}
        ui.draw()
        if len(ui.stack) > 1 and self.session.mode.countdown():
            ui.canvas.tuck_in_corner(" " + self.session.mode.countdown())
        if self.battery_low:
            ui.canvas.tuck_in_corner("▯")

    def show(self, now: int) -> int:
        """Brings the panel up to date. Returns the ms until it next needs a look."""
        idle = now - self.ui.used_at
        self.awake = idle < OFF_MS
        if not self.awake:
            self.oled.switch_off()
            return LONGEST_SLEEP_MS
        contrast = self.state.settings["contrast"] if idle < DIM_MS else 1
        self.oled.show(self.ui.canvas.picture, contrast)
        if now >= self.battery_due:
            self.battery_due = now + BATTERY_CHECK_MS
            self.check_battery()
        return self.oled.check()

    def save(self) -> None:
        """Saves any change, and then passes the game's news to the buzzer and the add-ons."""
        self.session.follow_game()
        self.keys.flash_busy = True
        worked = self.file.update(self.state)
        self.keys.flash_busy = False
        if self.saving_works and not worked:
            self.ui.tell(
                _("Cannot save: the disk is full or locked. You can play on, but not switch off.")
            )
        self.saving_works = worked
        self.session.announce_news()

    def check_battery(self) -> None:
        # The mark goes at a higher voltage than it came, so that it does not flicker.
        limit = LOW_MILLIVOLTS + (100 if self.battery_low else 0)
        millivolts = self.hardware.millivolts()
        if self.battery_low != (millivolts is not None and millivolts < limit):
            self.battery_low = not self.battery_low
            self.ui.redraw()


def addon_files() -> list[str]:
    import os  # only after the first picture, since even a built-in module takes 2 ms to find

    try:
        names = os.listdir("/addons")
    except OSError:  # there is no such folder
        return []
    return sorted([name for name in names if name.lower().endswith(".py") and name[0] != "."])
