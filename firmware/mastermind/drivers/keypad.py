"""The keys: pin edges in, key names out."""

import sys
from collections import deque

if sys.implementation.name != "micropython":
    from mastermind.desktop import const
    from mastermind.interfaces import Hardware, Pin

_QUIET_MS = const(15)  # edges closer together than this are a contact's chatter
_TICKS = const(0x3FFFFFFF)  # the clock wraps round, and masking a difference undoes that


class Keypad:
    """Interrupts queue the presses, so none is lost while the processor is busy or asleep."""

    keys = ["r1", "r2", "r3", "r4", "1", "2", "3", "4", "5", "6", "ok", "menu"]
    due = 0  # if not 0, the milliseconds until `next` must be called even if no key moves

    def __init__(self, hardware: "Hardware", pins: list["Pin"]) -> None:
        self.ticks = hardware.ticks
        self.pins = pins
        self.queue: deque[str] = deque((), 15)  # noqa: RUF037
        self.busy = False  # something has happened that `next` has not seen: do not sleep
        self.down = bytearray()
        self.edge_at = [self.ticks() - _QUIET_MS] * len(pins)
        on_edge = self.on_edge
        for pin in pins:
            self.down.append(not pin.value())
            pin.irq(on_edge, hard=True)  # bouncing would overflow the queue of soft interrupts

    def on_edge(self, pin: "Pin") -> None:
        """Runs inside the interrupt, so it must not allocate."""
        index = self.pins.index(pin)
        now = self.ticks()
        # Any edge on a key at rest is its first contact, even if it has bounced open again.
        if not self.down[index] and (now - self.edge_at[index]) & _TICKS >= _QUIET_MS:
            self.queue.append(self.keys[index])
        self.down[index] = not pin.value()
        self.edge_at[index] = now
        self.busy = True

    def next(self) -> str | None:
        """The oldest press not yet taken."""
        self.busy = False
        if not self.queue:
            return None
        if len(self.queue) > 1:
            self.busy = True
        return self.queue.popleft()
