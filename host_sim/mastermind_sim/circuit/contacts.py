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
        self.bouncing: dict[str, tuple[int, float]] = {}  # how often, and the longest gap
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
        if key in self.bouncing and self.is_closed(key) != was_closed:
            times, ms = self.bouncing[key]
            for closed in (down, not down) * times:
                self.join(key, closed)
                self.advance(self.dice.uniform(ms / 10, ms))
        self.update(key)
