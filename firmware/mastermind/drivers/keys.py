"""The keys: pin edges in, key names out."""

from collections import deque

from mastermind.clock import between

NAMES = ("r1", "r2", "r3", "r4", "1", "2", "3", "4", "5", "6", "ok", "menu")
STEADY_US = 200  # anything shorter is a glitch, which a long wire has picked up
QUIET_MS = 15  # a contact that closes again within this time is only chattering
HOLD_MS = 600
BOTH_EDGES = 12  # Pin.IRQ_FALLING | Pin.IRQ_RISING


class Keys:
    """Interrupts queue the presses, so none is lost while the processor is busy or asleep.

    A key acts as it goes down. If it then stays down, "held 1" follows "1".
    """

    has_ok_and_menu = True

    def __init__(
        self,
        hardware: "Hardware",
        gpios: list[int],
        to_3v3: bool = False,
        names: tuple[str, ...] = NAMES,
    ) -> None:
        self.hardware = hardware
        self.names = names
        self.pins = [hardware.key(gpio, to_3v3) for gpio in gpios]
        self.closed = 1 if to_3v3 else 0  # what a pin reads while its key is down
        self.queue: deque[str] = deque((), 15)  # noqa: RUF037
        self.down = [False] * len(names)
        self.opened_at = [hardware.ticks() - QUIET_MS] * len(names)
        self.due = 0  # if not 0, the milliseconds until `next` must be called even if no key moves
        self.latest: tuple[str, int] | None = None  # the key that may be being held, and since when
        self.flash_busy = False  # the app sets this while it saves
        self.listen()
        while self.queue:  # a key that was down already has not been pressed
            self.queue.popleft()

    def listen(self) -> None:
        """Can be called again, since MicroPython drops a handler that runs out of stack."""
        # These are hard interrupts, as bouncing would overflow the queue of soft ones.
        handler = self.on_edge
        self.irqs: list = [pin.irq(handler, hard=True) for pin in self.pins]
        self.scan()

    def scan(self) -> None:
        for index, pin in enumerate(self.pins):
            self.note(index, pin.value() == self.closed)

    def on_edge(self, pin: "Pin") -> None:
        """Runs inside the interrupt, so neither it nor what it calls may make a new object."""
        level = pin.value()
        if self.stays_at(pin, level):  # if not, that was another edge, and this is called again
            index, down = self.pins.index(pin), level == self.closed
            # Erasing flash holds interrupts back, for long enough to hide both edges of a tap.
            if self.flash_busy and not down and self.irqs[index].flags() == BOTH_EDGES:
                self.note(index, True)
            self.note(index, down)

    def stays_at(self, pin: "Pin", level: int) -> bool:
        start = self.hardware.ticks_us()
        while between(start, self.hardware.ticks_us()) < STEADY_US:
            if pin.value() != level:
                return False
        return pin.value() == level

    def note(self, index: int, down: bool) -> None:
        if down == self.down[index]:
            return
        now = self.hardware.ticks()
        if not down:
            self.opened_at[index] = now
        elif between(self.opened_at[index], now) >= QUIET_MS:
            self.queue.append(self.names[index])
        self.down[index] = down
        self.hardware.work_pending = True

    def is_down(self, key: str) -> bool:
        return self.down[self.names.index(key)]

    def down_now(self) -> list[str]:
        return [key for key, down in zip(self.names, self.down) if down]

    def take_press(self) -> str | None:
        """The oldest press not yet taken."""
        self.hardware.work_pending = False
        if not self.queue:
            return None
        if len(self.queue) > 1:
            self.hardware.work_pending = True
        return self.queue.popleft()

    def next(self) -> str | None:
        now = self.hardware.ticks()
        key = self.take_press()
        self.due = 0
        if key:
            self.latest, self.due = (key, now), HOLD_MS
        elif self.latest and self.is_down(self.latest[0]):
            self.due = max(0, HOLD_MS - between(self.latest[1], now))
            if not self.due:
                key, self.latest = "held " + self.latest[0], None
        return key
