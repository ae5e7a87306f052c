"""Ties keys, screens, saving and the display together, one step at a time."""

import sys

if sys.implementation.name != "micropython":
    from mastermind.desktop import const
    from mastermind.ui.session import Session

_DIM_MS = const(60_000)
_OFF_MS = const(180_000)
_CHECK_MS = const(1000)  # how often the display and the battery are looked at
_RETRY_MS = const(250)  # the same while the display is missing, and the pace of the LED's blink
_LONGEST_MS = const(3_600_000)  # the chip cannot sleep for more than 71 minutes at a time
_TICKS = const(0x3FFFFFFF)
_LOW_MV = const(3000)
_CORNER = const(15)  # the cell for the battery mark, when the screen leaves it blank
_BATTERY = const(0x17)
_BLANK = const(0x20)


class App:
    def __init__(self, ui: "Session") -> None:
        self.ui = ui
        self.awake = True
        self.low = self.unsaved = False
        self.used_at = ui.hardware.ticks()
        self.checked_at = self.used_at - _CHECK_MS

    def step(self) -> int:
        """Deals with at most one key. Returns how many ms may pass, unless a key moves."""
        ui = self.ui
        state, oled = ui.state, ui.oled
        now = ui.hardware.ticks()
        if ui.clock:  # before the key, which may have come too late
            ui.clock()
        key = ui.keypad.next()
        if key and self.awake:  # the key that wakes the panel does nothing else
            ui.screen.press(key)
        if key or ui.clock:
            self.used_at = now
        elif not self.awake:
            return ui.keypad.due or _LONGEST_MS
        clock = ui.clock() if ui.clock else 0

        # An ending is saved before it is seen, or switching off could undo a loss.
        if state.changed and ui.screen is ui.board and state.game.over():
            self.save()
        if not oled.bus:
            from .drivers import connect

            connect.connect(oled, state.settings)
        if ui.cells[_CORNER] in (_BLANK, _BATTERY):
            ui.cells[_CORNER] = _BATTERY if self.low else _BLANK
        idle = (now - self.used_at) & _TICKS
        self.awake = idle < _OFF_MS
        oled.show(ui.cells, state.settings["contrast"] if idle < _DIM_MS else int(self.awake))
        if not self.awake:
            oled.bus = None  # it could be unplugged unnoticed now, so waking starts afresh
            ui.hardware.led(0)
        if state.changed:
            self.save()
            return 0

        wait = (_CHECK_MS if oled.bus else _RETRY_MS) - ((now - self.checked_at) & _TICKS)
        if wait <= 0:
            self.checked_at = now
            # The mark goes at a higher voltage than it came, so that it does not flicker.
            self.low = ui.hardware.millivolts() < _LOW_MV + 100 * self.low
            if oled.poll() != oled.status:  # it lost power for a moment, and so its picture
                oled.bus = None
            wait = _CHECK_MS if oled.bus else _RETRY_MS
        return min(wait, clock or wait, ui.keypad.due or wait)

    def save(self) -> None:
        """A power cut at any moment leaves the old save or the new one."""
        ui = self.ui
        ui.state.changed = False
        path = ui.hardware.saves + "/game"
        try:
            with open(path + ".new", "wb") as file:
                file.write(ui.state.encode())
            ui.hardware.rename(path + ".new", path)
            self.unsaved = False
        except OSError:
            if not self.unsaved:
                from .ui import notices

                notices.unsaved(ui)
            self.unsaved = True
