"""The top page of the menu. Each item's feature is loaded when it is chosen."""

from mastermind.ui.pages import choose, notice
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def menu(ui: "Session") -> None:
    """Opens the menu over whatever the game is showing."""
    ui.under = ui.screen
    top(ui)


def top(ui: "Session") -> None:
    board = ui.board

    def item(name: str) -> "Action":
        """Loads a file of this folder, and calls its `start(ui, back)`."""
        return lambda: __import__("mastermind.ui." + name, None, None, ["start"]).start(ui, back)

    def back() -> None:
        top(ui)

    items = [
        ("Explain", item("explain")) if board.game.over() else ("Hint", item("hint")),
        ("Undo", lambda: undo(ui, back)),
        ("New game", item("leave")),
        ("Mode", item("modes")),
        ("Setup", item("setup")),
        ("Help, records", item("help")),
    ]
    page = choose(ui, "Menu", items, lambda: ui.show(ui.under))
    page.deep = False
    if hasattr(board, "correct") and board.game.lines and not board.game.given_up:
        page.keys["ok"] = item("correct")
        ui.write("OK: fix a line", 0, 7)
        page.text = page.text.replace("MENU: back", "OK: fix a line")


def undo(ui: "Session", back: "Action") -> None:
    board, game = ui.board, ui.board.game
    editor = ui.under if isinstance(ui.under, Board) else board
    if editor.picked >= 0 or editor.pegs.strip(b"."):
        editor.clear()
        ui.show(editor)
    elif getattr(board, "can_take_back", bool)() and game.lines and not game.given_up:
        game.lines.pop()
        ui.state.changed = True
        board.clear()
        board.resume()
    elif game.lines:
        notice(ui, "Nothing to undo:\na line that is\nplayed stays.", back)
    else:
        notice(ui, "Nothing to undo.", back)
