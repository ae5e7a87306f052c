"""The menu's Hint: the solver fills the column, and the words beside it say why."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    board = ui.board
    if getattr(board, "no_hint", None):
        from .pages import notice

        notice(ui, board.no_hint, back)  # type: ignore
        return

    from mastermind.engine.solver import hint

    answer = hint(board.game.rules, board.game.lines)
    if not answer:
        from .contradiction import contradiction

        contradiction(ui)
        return

    guess, left, possible = answer
    board.clear(guess)
    board.game.helped = board.hinted = ui.state.changed = True
    ui.show(board)
    kind = ("Probe\ncan't\nwin.", "Can\nwin.\n")[possible]
    ui.write("Hint\n%d\ncode%s\nleft.\n%s\nOK?" % (left, "s" if left > 1 else "", kind), 11)
