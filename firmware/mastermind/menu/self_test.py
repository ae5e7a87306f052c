"""The self-test: the panel's border, each key as it is pressed, the buzzer and the battery."""

from mastermind.drivers.display import COLUMNS, LINES
from mastermind.play import Session
from mastermind.ui import ROW_KEYS, Canvas, Screen, one_line
from mastermind.words import _

IDLE_MS = 10_000
REFRESH_MS = 50  # so that it shows a key being let go
INSIDE = COLUMNS - 2
BEEP = [(2093, 40)]


def start(session: Session) -> None:
    session.ui.home()
    session.ui.push(SelfTest(session))


class SelfTest(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.ui)
        self.hardware = session.hardware
        self.pressed: set[str] = set()
        self.latest = ""
        self.ends_at = self.ui.clock.now() + IDLE_MS

    def press(self, key: str) -> None:
        self.ends_at = self.ui.clock.now() + IDLE_MS
        self.pressed.add(key)
        self.ui.buzzer.play(BEEP)
        if key == self.latest == "menu":
            self.ui.pop()
        self.latest = key

    def tick(self) -> int:
        left = self.ends_at - self.ui.clock.now()
        if left <= 0:
            self.ui.pop()
        return max(1, min(left, REFRESH_MS))

    def draw(self, canvas: Canvas) -> None:
        millivolts = self.hardware.millivolts()
        pegs = [key for key in "12345678" if key in self.ui.keys.names]
        lines = (
            _("Self-test") + (f"\t{millivolts / 1000:.1f}V" if millivolts else ""),
            _("Rows") + " " + "".join([self.mark(key, key[1]) for key in ROW_KEYS]),
            _("Pegs") + " " + "".join([self.mark(key, key) for key in pegs]),
            self.mark("ok", "OK") + " " + self.mark("menu", "MENU"),
            self.advice(),
            _("End: MENU MENU"),
        )
        canvas.write(0, 0, "┌" + "─" * INSIDE + "┐")
        for y, line in enumerate(lines, 1):
            canvas.write(0, y, "▏")
            canvas.put(1, y, one_line(line, INSIDE))
            canvas.write(COLUMNS - 1, y, "▕")
        canvas.write(0, LINES - 1, "└" + "▁" * INSIDE + "┘")

    def advice(self) -> str:
        down = self.ui.keys.down_now()
        if len(down) == len(self.ui.keys.names):
            return _("Check KEYS_TO")
        return _("Down") + " " + " ".join(down) if down else _("Press each key")

    def mark(self, key: str, name: str) -> str:
        return name if key in self.pressed else "." * len(name)
