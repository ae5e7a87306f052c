"""A build without OK and MENU: a tap acts on release, and a hold stands for those two."""

from mastermind.clock import between
from mastermind.drivers.keys import HOLD_MS, NAMES, Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware

BOUNCE_MS = 35  # until then, an open contact may be the press still bouncing


class TenKeys(Keys):
    has_ok_and_menu = False

    def __init__(self, hardware: "Hardware", gpios: list[int], to_3v3: bool = False) -> None:
        super().__init__(hardware, gpios, to_3v3, NAMES[:10])
        self.pressed: list[tuple[str, int]] = []  # each key not yet acted on, and since when

    def next(self) -> str | None:
        now = self.hardware.ticks()
        while key := self.take_press():
            self.pressed.append((key, now))
        self.due = 0
        for key, since in self.pressed:
            down = self.is_down(key)
            left = (HOLD_MS if down else BOUNCE_MS) - between(since, now)
            if left <= 0:
                self.pressed.remove((key, since))
                self.hardware.work_pending = True  # another may be ready too
                if not down:
                    return key
                return "menu" if key[0] == "r" else "ok"
            self.due = min(self.due or left, left)
        return None
