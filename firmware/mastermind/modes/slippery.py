"""A slippery code: the device never settles on one, and gives the answer that leaves the most."""

from mastermind.modes import Mode
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.text import Wording


class Slippery(Mode):
    def accepts(self) -> bool:
        return self.game.is_scored_truly()

    def start(self) -> None:
        from mastermind.engine.solver.candidates import Candidates

        super().start()
        self.codes = Candidates(self.game.rules, self.game.lines)

    def play(self, guess: str) -> None:
        """The secret is only ever a stand-in: one of the codes that fit every answer."""
        groups = self.codes.groups(guess)
        # Of two answers that leave as many, the one with fewer key pegs. So a win comes last.
        black, white = max(groups, key=lambda pegs: (groups[pegs], -sum(pegs), -pegs[0]))
        self.codes.keep(guess, black, white)
        self.game.hide(self.codes.example())
        super().play(guess)

    def label(self) -> "Wording":
        return _("Slippery"), _("Slip")

    def goal(self) -> "Wording":
        return _("The code moves, but never lies. Corner it!"), _("The code moves. Corner it!")

    def result(self) -> "Wording":
        return super().result() if self.game.won() else _("It got away")
