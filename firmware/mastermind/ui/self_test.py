"""The self-test: the panel's border, each key as it is pressed, and the battery."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Screen
    from mastermind.ui.session import Session

IDLE_MS = 10_000
TICKS = 0x3FFFFFFF
# The font's pieces of border.
TOP, SIDES, BOTTOM = (
    "\x0f" + "\x10" * 14 + "\x11\n",
    "\x12%-14s\x13\n",
    "\x14" + "\x15" * 14 + "\x16",
)


def start(ui: "Session", after: "Screen") -> None:
    ui.show(SelfTest(ui, after))


class SelfTest:
    def __init__(self, ui: "Session", after: "Screen") -> None:
        self.ui = ui
        self.after = after
        self.seen: set[str] = set()
        self.last = ""

    def draw(self) -> None:
        self.game_clock, self.ui.clock = self.ui.clock, self.tick
        self.used_at = self.ui.hardware.ticks()
        self.paint()

    def paint(self) -> None:
        keypad = self.ui.keypad
        held = [key for key, down in zip(keypad.keys, keypad.down) if down]

        def marks(keys: list[str]) -> str:
            return "".join([key[-1] if key in self.seen else "." for key in keys])

        lines = (
            "Self-test %d.%dV" % divmod((self.ui.hardware.millivolts() + 50) // 100, 10),
            "Rows " + marks(keypad.keys[:4]),
            "Pegs " + marks(keypad.keys[4:10]),
            " ".join(
                [key.upper() if key in self.seen else "." * len(key) for key in ("ok", "menu")]
            ),
            ("Down " + " ".join(held))[:14] if held else "Press each key",
            "MENU x2: leave",
        )
        self.ui.write(TOP + "".join([SIDES % line for line in lines]) + BOTTOM)

    def press(self, key: str) -> None:
        self.used_at = self.ui.hardware.ticks()
        self.seen.add(key)
        if key == self.last == "menu":
            self.ui.show(self.after)
        self.last = key

    def tick(self) -> int:
        """A match's clock goes on meanwhile, and gets its place back at the end."""
        ui = self.ui
        ui.clock = self.game_clock
        left = IDLE_MS - ((ui.hardware.ticks() - self.used_at) & TICKS)
        if ui.screen is self and left <= 0:
            ui.show(self.after)
        wait = ui.clock() if ui.clock else IDLE_MS
        if ui.screen is self:
            self.game_clock, ui.clock = ui.clock, self.tick
            self.paint()
        return max(1, min(wait, left))
