"""Phone, as Code Cracker: you guess, read the guess aloud, and type in the answer."""

from mastermind.modes._phone import UnknownCode
from mastermind.play.names import ROWS, spell
from mastermind.ui import Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _


class CodeCracker(UnknownCode):
    title = N_("Phone")
    memory = dict(UnknownCode.memory, said=False)  # whether the waiting guess has been read out
    row_names = ROWS
    fixes = ("key pegs", "guess")

    def play(self, guess: str) -> None:
        self.memory.update(waiting=guess, said=False)

    def ask_for_key_pegs(self) -> Screen:
        if self.memory["said"]:
            return super().ask_for_key_pegs()
        title = _("Guess {number}. Say:", number=len(self.game.lines) + 1)
        keys: dict = {"ok": lambda: self.memory.update(said=True)}
        return Page(self.ui, title, spell(self.waiting()), _("OK: type answer"), keys)

    def reconsider(self) -> None:
        super().reconsider()
        self.memory.update(waiting=self.waiting(), said=False)

    def undo(self) -> None:
        if self.waiting():
            self.memory["waiting"] = ""
        else:
            super().undo()
        # The player is mending things, so the board is what they need, if it would take a guess.
        self.memory["anyway"] = self.can_go_on()

    def at_stake(self) -> str:
        return _("Give up this game?") if self.waiting() else super().at_stake()

    def why_no_hint(self) -> str:
        waiting = self.session.pegs(self.waiting())
        return waiting and _("{guess} is still waiting for its answer.", guess=waiting)

    def hint(self) -> None:
        self.ui.home()  # so that a refusal leads back to the guess that is waiting
        super().hint()
