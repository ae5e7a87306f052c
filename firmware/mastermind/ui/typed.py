"""The modes in which the device does not know the code, so a person gives the key pegs."""

from mastermind.engine.rules import PEGS
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.engine.game import Game
    from mastermind.interfaces import Line


class Typed(Board):
    correct: tuple[str, ...] = ("Key pegs",)  # what "fix a line" can change
    takes_back = True

    @staticmethod
    def accepts(game: "Game") -> bool:
        """`notes` holds the guess that is waiting for its key pegs, if one is."""
        guess = str(game.notes)[1:-1]
        return len(guess) in (0, game.rules.rows) and not guess.strip(PEGS)

    def resume(self) -> None:
        self.ui.show(self)

    def answer(self, guess: str) -> None:
        from .key_pegs import KeyPegs

        self.ui.show(KeyPegs(self, self.at, guess, lambda line: self.rewrite(self.at, line)))

    def rewrite(self, index: int, line: "Line") -> None:
        """Takes a new line, or a corrected one. A win leaves no room for lines after it."""
        lines = self.game.lines
        if index == len(lines):
            self.game.notes = []
        lines[index : len(lines) if line[1] == len(line[0]) else index + 1] = [line]
        self.ui.screen = self
        self.update()
        self.check()

    def check(self) -> None:
        """Goes on with the game, unless no code fits the key pegs."""
        from mastermind.engine.candidates import sift

        if sift(self.game.rules, self.game.lines)[1]:
            self.resume()
        else:
            from .contradiction import contradiction

            contradiction(self.ui)
