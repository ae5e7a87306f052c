"""The menu's Hint: the solver fills the column, and the words beside it say why."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    board = ui.board
    if getattr(board, "no_hint", None):
        from mastermind.ui.pages import notice

        notice(ui, board.no_hint, back)  # type: ignore
        return

    from mastermind.engine.solver import hint

    answer = hint(board.game.rules, board.game.lines)
    if not answer:
        from mastermind.ui.contradiction import contradiction

        contradiction(ui)
        return

    guess, left, possible = answer
    board.clear(guess)
    board.game.helped = ui.state.changed = True
    count = "1\ncode" if left == 1 else "%d\ncodes" % left
    kind = "Can\nwin.\n" if possible else "Probe\ncan't\nwin."
    ui.show(Hint(ui, "Hint\n%s\nleft.\n%s\nOK?" % (count, kind)))


class Hint:
    """The board with other words beside it, until the next key."""

    def __init__(self, ui: "Session", text: str) -> None:
        self.ui = ui
        self.text = text

    def draw(self) -> None:
        self.ui.board.draw()
        self.ui.write(self.text, 11)

    def press(self, key: str) -> None:
        if key != "menu":
            self.ui.show(self.ui.board)
        self.ui.board.press(key)
