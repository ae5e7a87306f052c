"""The menu's New game, and what it takes to leave any game for another."""

from mastermind.engine.game import Game
from mastermind.ui.pages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    board, game = ui.board, ui.board.game
    # A puzzle has a result to show, and a match has standings, before anything new begins.
    if board.next and game.over():
        if ui.under is board:
            board.next()
        else:  # that page is showing already
            ui.under.press("ok")
    elif board.next and (game.lines or (game.secret and game.mode == "match")):
        ask(ui, question(game), board.next, back)
    else:
        leave(ui, type(board)(ui, Game(ui.state.rules, game.mode)).start, back)


def question(game: Game) -> str:
    counted = game.mode == "match" or (game.counts and not game.helped)
    return "Give up this\ngame?" + (" It counts\nas lost." if counted else "")


def at_stake(ui: "Session") -> str | None:
    """The question to ask before the game is left, if leaving would cost anything."""
    game = ui.board.game
    if getattr(ui.board, "unfinished", False):
        return "Leave the match?\nIts standings\nwill be lost."
    if game.lines and not game.over():
        return question(game)
    return None


def leave(ui: "Session", then: "Action", back: "Action") -> None:
    text = at_stake(ui)
    if text:
        ask(ui, text, then, back)
    else:
        then()


def ask(ui: "Session", text: str, then: "Action", back: "Action") -> None:
    def give_up() -> None:
        board, game = ui.board, ui.board.game
        if then is not board.next and game.mode == "match":
            game.notes.clear()  # the whole match is left, so power-on must not take it up again
        if game.over() or not (game.lines or game.secret):
            then()
        else:
            game.given_up = True
            board.next = then
            ui.screen = board
            board.update()

    keys = {"1": give_up, "2": lambda: ui.show(ui.under), "menu": back}
    page(ui, text + "\n\n1 Yes\n2 No, play on", "MENU: back", keys, "ending")
