"""A person types the key pegs of one line."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.interfaces import Action, Line
    from mastermind.ui.play import Board


class KeyPegs:
    """The board, while the key pegs of line `index` are typed as they appear. Without `back`,
    MENU opens the menu."""

    def __init__(
        self,
        board: "Board",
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
        self.prompt()

    def prompt(self) -> None:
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
            self.prompt()

    def undo(self) -> bool:
        typed, self.typed, self.asked = self.typed, "", False
        if typed:
            self.ui.show(self)
        return bool(typed)

    def submit(self) -> None:
        from mastermind.engine.candidates import sift

        rules = self.board.game.rules
        line = self.guess, self.typed.count("0"), self.typed.count("O")
        self.asked = False
        if sift(rules, [line])[1]:
            self.done(line)
        else:
            from mastermind.engine.review import problem_with_score

            self.refuse("That cannot be.\n\n%s" % problem_with_score(rules, *line))

    def refuse(self, text: str) -> None:
        from .pages import notice

        notice(self.ui, text, lambda: self.ui.show(self))
