"""Crack mine: you think of a code, the solver guesses, and you type in the key pegs."""

from mastermind.modes._phone import UnknownCode
from mastermind.play.names import describe
from mastermind.ui import Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _


class CrackMine(UnknownCode):
    title = N_("Device")
    memory = dict(UnknownCode.memory, begun=False)
    takes_guesses = has_par = False

    def start(self) -> None:
        if self.has_begun() and not self.waiting():
            self.think()

    def has_begun(self) -> bool:
        return bool(self.memory["begun"] or self.game.lines or self.waiting() or self.game.over())

    def screen(self) -> Screen:
        if self.has_begun():
            return super().screen()
        rules = describe(self.game.rules)
        text = _("Think of a code:\n{rules}\nI guess, and you give key pegs.", rules=rules)
        return Page(self.ui, _("Crack mine"), text, _("OK: ready"), {"ok": self.think})

    def think(self) -> None:
        self.memory.update(waiting="", begun=True)
        if not self.game.over():
            self.board.think(self.choose)

    def choose(self) -> None:
        from mastermind.engine import solver

        answer = solver.hint(self.game.rules, self.game.lines)
        self.memory["waiting"] = answer[0] if answer else ""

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
            self.memory.update(CrackMine.memory)

    def result(self) -> str:
        return self.found_or_not()

    def why_no_hint(self) -> str:
        return _("There are no hints: the device is doing the guessing.")
