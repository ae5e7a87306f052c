"""Key pegs that a person types in, for the modes where the device does not know the code."""

from mastermind.engine.rules import PEGS
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.engine.game import Game
    from mastermind.interfaces import Action, Line


class Typed(Board):
    correct: tuple[str, ...] = ("Key pegs",)  # what "fix a line" can change
    takes_back = True
    needs: tuple[str, ...] = ()

    @staticmethod
    def accepts(game: "Game") -> bool:
        """`notes` holds the guess that is waiting for its key pegs, if one is."""
        guesses = [str(note) for note in game.notes]
        return all(len(guess) == game.rules.rows and not guess.strip(PEGS) for guess in guesses)

    def resume(self) -> None:
        self.ui.show(self)

    def answer(self, guess: str) -> None:
        self.ui.show(KeyPegs(self, self.at, guess, lambda line: self.rewrite(self.at, line)))

    def rewrite(self, index: int, line: "Line") -> None:
        """Takes a new line, or a corrected one. A win leaves no room for lines after it."""
        lines = self.game.lines
        lines[index : len(lines) if line[1] == len(line[0]) else index + 1] = [line]
        self.ui.screen = self
        self.update()
        self.check()

    def check(self) -> None:
        """Goes on with the game, unless no code fits the key pegs."""
        from mastermind.engine.candidates import codes_left

        if codes_left(self.game.rules, self.game.lines)[-1]:
            self.resume()
        else:
            from mastermind.ui.contradiction import contradiction

            contradiction(self.ui)


class KeyPegs:
    """The board, while the key pegs of line `index` are typed as they appear. Without `back`,
    MENU opens the menu."""

    def __init__(
        self,
        board: Board,
        index: int,
        guess: str,
        done: "Callable[[Line], object]",
        back: "Action | None" = None,
    ) -> None:
        self.done = done
        self.back = back
        self.board = board
        self.ui = board.ui
        self.needs = getattr(board, "needs", ())
        self.index = index
        self.guess = guess
        self.typed = ""  # in the order typed, so that erasing takes the latest
        self.asked = False  # whether OK has been pressed once on no key pegs

    def draw(self) -> None:
        ui = self.ui
        self.board.draw()
        if not self.board.game.over():
            ui.column(b"    ", self.board.at, 0)  # only one column at a time asks to be filled
        ui.column(self.guess.encode(), self.index, 0)
        ui.write("Score\ntry%2d\n\n1 +\n2 +\n3 del\n\nOK" % (self.index + 1), 11)
        ui.column(b"0O", 14, 3)
        self.draw_typed()

    def draw_typed(self) -> None:
        pegs = "".join(sorted(self.typed)) + "." * (len(self.guess) - len(self.typed))
        self.ui.column(pegs.encode(), self.index, 4)

    def press(self, key: str) -> None:
        if key == "menu" and self.back:
            self.back()
        elif key == "menu":
            self.board.press(key)
        elif key == "ok" and (self.typed or self.asked):
            self.submit()
        elif key == "ok":
            self.ui.write("No\nkey\npegs?\n\nOK if\nnone", 11)
            self.asked = True
        else:
            if self.asked:
                self.asked = False
                self.draw()
            if key == "3":
                self.typed = self.typed[:-1]
            elif key not in ("1", "2"):
                self.refuse("Only 1 and 2 add\nkey pegs. Key 3\nerases one.")
                return
            elif len(self.typed) == len(self.guess):
                self.refuse("There is one key\npeg for each row\nat most.")
                return
            else:
                self.typed += "0" if key == "1" else "O"
            self.draw_typed()

    def undo(self) -> bool:
        typed, self.typed, self.asked = self.typed, "", False
        if typed:
            self.ui.show(self)
        return bool(typed)

    def submit(self) -> None:
        from mastermind.engine.candidates import problem_with_score

        line = self.guess, self.typed.count("0"), self.typed.count("O")
        problem = problem_with_score(self.board.game.rules, *line)
        self.asked = False
        if problem:
            from mastermind.ui.notices import wrap

            self.refuse("\n".join(["That cannot be.", ""] + wrap(problem)))
        else:
            self.done(line)

    def refuse(self, text: str) -> None:
        from mastermind.ui.pages import notice

        notice(self.ui, text, lambda: self.ui.show(self))
