"""Choosing a number with the keys 1 and 2."""

from mastermind.drivers.display import COLUMNS
from mastermind.ui import Ui
from mastermind.ui.pages import Page
from mastermind.words import _


class Stepper(Page):
    """The one way to enter a number, since there is no zero key. `name` says how one is shown."""

    def __init__(
        self,
        ui: Ui,
        title: str,
        values: "Sequence[int]",
        value: int,
        done: "Callable[[int], object]",
        name: "Callable[[int], str]" = str,
        note: str = "",
    ) -> None:
        super().__init__(ui, title, "", _("OK: choose"), {"ok": lambda: done(values[self.typed])})
        self.values = values
        self.typed = list(values).index(value) if value in values else 0
        self.name = name
        self.note = note

    def prepare(self) -> None:
        less = "1: " + _("less") if self.typed > 0 else ""
        more = "2: " + _("more") if self.typed + 1 < len(self.values) else ""
        value = self.name(self.values[self.typed])
        centred = " " * ((COLUMNS - len(value)) // 2) + value
        self.text = "\n".join([self.note, "", centred, "", less + "\t" + more])

    def press(self, key: str) -> None:
        if key in ("1", "2"):
            self.typed = stepped(self.typed, key, len(self.values))
        else:
            super().press(key)


def stepped(index: int, key: str, count: int) -> int:
    """Key 1 goes down and key 2 goes up, stopping at the ends."""
    return max(index - 1, 0) if key == "1" else min(index + 1, count - 1)
