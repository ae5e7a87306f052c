"""Phone, as Code Cracker: you guess, read the guess aloud, and type in the answer."""

from mastermind.ui.pages import page
from mastermind.ui.phone import ROWS, spell
from mastermind.ui.typed import Typed


class Mode(Typed):
    correct = ("Key pegs", "Guess")
    needs = ("engine.candidates", "ui.pages", "ui.notices", "ui.contradiction", "ui.ending")

    def draw(self) -> None:
        super().draw()
        self.ui.column(ROWS[: self.game.rules.rows].encode(), 11, 0)

    def answer(self, guess: str) -> None:
        keys = {"ok": lambda: Typed.answer(self, guess)}
        page(self.ui, spell(self.at + 1, guess), "OK: type answer", keys, *self.needs)
