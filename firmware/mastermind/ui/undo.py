"""The menu's Undo: clears the column, or takes a line back in the modes that allow it."""

from mastermind.ui.pages import notice
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    board, game = ui.board, ui.board.game
    for screen in (ui.under, board):
        if hasattr(screen, "undo") and screen.undo():  # type: ignore
            return
    editor = ui.under if isinstance(ui.under, Board) else board
    if editor.picked >= 0 or editor.pegs.strip(b"."):
        editor.clear()
        ui.show(editor)
    elif getattr(board, "takes_back", False) and game.lines and not game.given_up:
        game.lines.pop()
        ui.state.changed = True
        board.clear()
        board.resume()
    elif game.lines:
        notice(ui, "Nothing to undo:\na line that is\nplayed stays.", back)
    else:
        notice(ui, "Nothing to undo.", back)
