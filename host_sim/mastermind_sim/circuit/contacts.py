"""The keys as pieces of metal: a finger closes each, unless it is jammed, and it may bounce."""

import random
from collections.abc import Callable


class Contacts:
    """`join` closes or opens a key's contact, and `advance` lets milliseconds pass."""

    def __init__(self, join: Callable[[str, bool], None], advance: Callable[[float], None]) -> None:
        self.join = join
        self.advance = advance
        self.held: set[str] = set()
        self.jammed: dict[str, bool | None] = {}  # whether each is stuck down or up
        # For a key or a pin: how often, and the longest gap.
        self.bouncing: dict[str | int, tuple[int, float]] = {}
        self.dice = random.Random(0)

    def is_closed(self, key: str) -> bool:
        stuck = self.jammed.get(key)
        return key in self.held if stuck is None else stuck

    def update(self, key: str) -> None:
        self.join(key, self.is_closed(key))

    def jam(self, key: str, down: bool | None) -> None:
        """None frees it."""
        self.jammed[key] = down
        self.update(key)

    def move(self, key: str, down: bool) -> None:
        was_closed = self.is_closed(key)
        (self.held.add if down else self.held.discard)(key)
        if self.is_closed(key) != was_closed:
            self.chatter(key, lambda moved: self.join(key, moved == down))
        self.update(key)

    def chatter(self, contact: str | int, move: Callable[[bool], None]) -> None:
        """`move` takes a contact to its new place, or back to its old one."""
        times, ms = self.bouncing.get(contact, (0, 0))
        for moved in (True, False) * times:
            move(moved)
            self.advance(self.dice.uniform(ms / 10, ms))
