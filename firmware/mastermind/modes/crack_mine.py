"""Crack mine: you think of a code, the solver guesses, and you type in the key pegs."""

from mastermind.modes._unknown_code import UnknownCode
from mastermind.play.names import describe
from mastermind.ui import phone, thinking
from mastermind.ui.pages import Page
from mastermind.ui.screen import Screen
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.text import Wording


class CrackMine(UnknownCode):
    def start(self) -> None:
        if self.game.lines and not self.game.memory["waiting"] and not self.game.over():
            self.think()

    def screen(self) -> Screen:
        game = self.game
        if game.lines or game.memory["waiting"] or game.over():
            return super().screen()
        text = _(
            "Think of a code:\n{rules}\nI guess, and you give key pegs.", rules=describe(game.rules)
        )
        return Page(self.ui, _(self.title), text, _("OK: ready"), {"ok": self.think})

    def think(self) -> None:
        self.game.memory["waiting"] = ""
        thinking.think(self.ui, self.choose)

    def choose(self) -> None:
        from mastermind.engine import solver

        answer = None if self.game.over() else solver.hint(self.game.rules, self.game.lines)
        self.game.memory["waiting"] = answer[0] if answer else ""

    def reconsider(self) -> None:
        super().reconsider()
        self.think()

    def can_go_on(self) -> bool:
        return self.game.over()  # until then, the solver would have nothing to guess

    def undo(self) -> None:
        super().undo()
        if self.game.lines:
            self.reconsider()
        else:
            self.game.memory["waiting"] = ""
            self.game.memory["anyway"] = False

    def result(self) -> "Wording":
        return phone.found_or_not(self.game)

    def why_no_hint(self) -> str:
        return _("There are no hints: the device is doing the guessing.")
