"""A slippery code: the device never settles on one, and gives the answer that leaves the most."""

from mastermind.engine.game import Game
from mastermind.modes import Mode
from mastermind.words import N_, _


def dodge(game: Game, guess: str) -> None:
    """The secret is only ever a stand-in: one of the codes that fit every answer."""
    from mastermind.engine.solver.candidates import Candidates
    from mastermind.engine.solver.survey import least_helpful

    codes = Candidates(game.rules, game.lines)
    codes.keep(guess, *least_helpful(codes, guess))
    game.hide(codes.example())


class Slippery(Mode):
    title = N_("Chase")
    code_moves = True

    def accepts(self) -> bool:
        return self.game.is_scored_truly()

    def play(self, guess: str) -> None:
        dodge(self.game, guess)
        super().play(guess)

    def goal(self) -> str:
        return _("The code moves. Corner it!")

    def result(self) -> str:
        return super().result() if self.game.won() else _("It got away")
