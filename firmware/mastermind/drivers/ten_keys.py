"""The keys of a build without OK and MENU: a tap acts on release, and a hold stands for those."""

import sys

from mastermind.drivers.keypad import Keypad

if sys.implementation.name != "micropython":
    from mastermind.desktop import const
    from mastermind.interfaces import Hardware, Pin

_HOLD_MS = const(600)
_BOUNCE_MS = const(35)  # until then, an open contact may be the press still bouncing
_TICKS = const(0x3FFFFFFF)


class TenKeys(Keypad):
    def __init__(self, hardware: "Hardware", pins: list["Pin"]) -> None:
        super().__init__(hardware, pins)
        self.pressed: list[tuple[str, int]] = []  # each key not yet acted on, and since when

    def next(self) -> str | None:
        now = self.ticks()
        while key := super().next():
            self.pressed.append((key, now))
        self.due = 0
        for key, since in self.pressed:
            down = self.down[self.keys.index(key)]
            left = (_HOLD_MS if down else _BOUNCE_MS) - ((now - since) & _TICKS)
            if left <= 0:
                self.pressed.remove((key, since))
                self.busy = True  # another may be ready too
                if not down:
                    return key
                return "menu" if key[0] == "r" else "ok"
            self.due = min(self.due or left, left)
        return None
