"""The menu's Hint: the solver fills the column, and the words beside it say why."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    problem = getattr(ui.board, "no_hint", None)
    if problem:
        from mastermind.ui.pages import notice

        notice(ui, problem, back)
    else:
        ui.screen = hint = Hint(ui)
        ui.clock = hint.wait


class Hint:
    def __init__(self, ui: "Session") -> None:
        self.ui = ui
        self.needs = getattr(ui.board, "needs", ())
        self.text = ""

    def wait(self) -> int:
        """The solver needs the menu's memory, which is freed between this step and the next."""
        self.ui.clock = self.solve
        return 1

    def solve(self) -> int:
        from mastermind.engine.solver import hint

        ui, board = self.ui, self.ui.board
        ui.clock = None
        answer = hint(board.game.rules, board.game.lines)
        if answer:
            guess, left, possible = answer
            board.clear(guess)
            board.game.helped = ui.state.changed = True
            self.text = "Hint\n%d\n%s\nleft.\n%s\nOK?" % (
                left,
                "code" if left == 1 else "codes",
                "Can\nwin.\n" if possible else "Probe\ncan't\nwin.",
            )
            self.draw()
        else:
            from mastermind.ui.contradiction import contradiction

            contradiction(ui)
        return 0

    def draw(self) -> None:
        self.ui.board.draw()
        self.ui.write(self.text, 11)

    def press(self, key: str) -> None:
        if key != "menu":
            self.ui.show(self.ui.board)
        self.ui.board.press(key)
