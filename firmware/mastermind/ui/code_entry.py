"""A person types a whole code, with the same keys as a guess."""

from mastermind.engine.game import Game
from mastermind.engine.rules import Rules
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


class CodeEntry(Board):
    """`title` is 8 characters wide. Without `back`, MENU opens the menu."""

    def __init__(
        self,
        ui: "Session",
        rules: Rules,
        title: str,
        done: "Callable[[str], object]",
        back: "Action | None" = None,
    ) -> None:
        super().__init__(ui, Game(rules, ""))
        self.title = title
        self.done = done
        self.back = back

    def press(self, key: str) -> None:
        if key == "menu" and self.back:
            self.back()
        else:
            super().press(key)

    def answer(self, guess: str) -> None:
        self.done(guess)

    def draw(self) -> None:
        self.ui.write("")
        self.ui.write(self.title, 2)
        self.ui.write("1\n2\n3\n4"[: 2 * self.game.rules.rows], 11)
        self.prompt()

    def prompt(self, text: str | None = None) -> None:
        super().prompt(text)
        self.ui.cells[75:80] = b"     "  # this is no guess, so it has no number
