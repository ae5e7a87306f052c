"""The rarer keys: a 4x4 keypad, and a build with only ten."""

from mastermind.clock import between, soonest
from mastermind.drivers.keys import HOLD_MS, NAMES, Keys

# fmt: off
LAYOUT = (
    "1",    "2", "3",  "r1",
    "4",    "5", "6",  "r2",
    "7",    "8", "9",  "r3",
    "menu", "0", "ok", "r4",
)
# fmt: on
SCAN_MS = 15
BOUNCE_MS = 35  # until then, an open contact may be the press still bouncing


class Keypad(Keys):
    """Each key joins one of four row wires to one of four column wires.

    At rest every row is low, so any key pulls its column down, and that wakes the chip.
    """

    def __init__(self, hardware: "Hardware", rows: list[int], columns: list[int]) -> None:
        # A row is only ever pulled low or let go, so two keys at once cannot short two pins.
        self.rows = [hardware.keypad_row(gpio) for gpio in rows]
        self.seen = 0  # a bit for each column that had a key down at the last scan
        self.scanning = False
        super().__init__(hardware, columns, names=LAYOUT)

    def on_edge(self, pin: "Pin") -> None:
        # A scan moves the columns too, but leaves them as it found them.
        if self.scanning or self.columns_down() == self.seen:
            return
        if self.stays_at(pin, pin.value()):
            self.scan()

    def columns_down(self) -> int:
        bits = 0
        for column in range(4):
            bits |= (1 - self.pins[column].value()) << column
        return bits

    def scan(self) -> None:
        """Pulls one row low at a time, to find which keys are down."""
        self.scanning = True
        self.seen = 0
        for row in self.rows:
            row.value(1)
        for row in range(4):
            self.rows[row].value(0)
            bits = self.columns_down()
            self.rows[row].value(1)
            self.seen |= bits
            for column in range(4):
                self.note(4 * row + column, bits >> column & 1 == 1)
        for row in self.rows:
            row.value(0)
        self.scanning = False

    def next(self) -> str | None:
        # While one key is down, another in its column makes no edge, and has to be looked for.
        if self.seen or self.columns_down():
            self.scan()
        key = super().next()
        if self.columns_down() != self.seen:  # a key moved during the scan
            self.due = 1
        elif self.seen:
            self.due = soonest(self.due, SCAN_MS)
        return key


class TenKeys(Keys):
    """With no OK and MENU, a tap acts on release, and a hold stands for those two."""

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
            self.due = soonest(self.due, left)
        return None
