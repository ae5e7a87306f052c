"""The board once its game is over."""

from mastermind.engine.game import Game
from mastermind.engine.rules import BEGINNER, CLASSIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.play import Board


def finish(board: "Board") -> None:
    """Enters the game in the records, if it belongs there, and shows how it ended."""
    game = board.game
    for rules, tally in zip((CLASSIC, BEGINNER), board.ui.state.records):
        if game.counts and not game.helped and game.rules.fields() == rules.fields():
            tally[len(game.lines) if game.won() else 0] += 1
            tally[-1] = tally[-1] + 1 if game.won() else 0
    board.ended = board.ui.hardware.ticks()  # type: ignore
    board.draw()


def draw(board: "Board") -> None:
    game = board.game
    # Where only a person knew the code, a win is what shows it.
    secret = game.lines[-1][0] if game.won() else game.secret or "?" * game.rules.rows
    board.ui.column(secret.encode(), 14, 0)
    won, lost = getattr(board, "verdicts", ("Won\nin %d", "Game\nlost"))
    closing = getattr(board, "closing", "+hint\nOK..." if game.helped else "OK:\nnew")
    board.ui.write((won % len(game.lines) if game.won() else lost) + "\n" + closing, 11, 4)


def submit(board: "Board") -> None:
    """Starts the next game. One OK too many must not sweep the result away, so it waits 1 s."""
    ui = board.ui
    if (ui.hardware.ticks() - getattr(board, "ended", 0)) & 0x3FFFFFFF >= 1000:
        (board.next or type(board)(ui, Game(ui.state.rules, board.game.mode)).start)()
