"""The pages around a match's games: its terms before them, and the standings after each."""

from mastermind.engine import match
from mastermind.engine.match import GAMES, PLAYED
from mastermind.ui.pages import page
from mastermind.ui.stepper import stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.engine.game import Game
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

LIMITS = (0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)


def agree(ui: "Session", begin: "Callable[[int, int], object]") -> None:
    """Asks for the number of games and the seconds for a line, and gives both to `begin`."""

    def label(seconds: int) -> str:
        return "%d s" % seconds if seconds else "no limit"

    def ask_games() -> None:
        stepper(ui, "How many games?", range(2, 21, 2), 2, ask_time, None)

    def ask_time(games: int) -> None:
        stepper(ui, "Time for a line", LIMITS, 0, lambda s: begin(games, s), ask_games, label)

    ask_games()


def standings(ui: "Session", game: "Game", then: "Action") -> None:
    first, second = match.standings(game)
    text = "After game %d/%d\n\n" % (game.notes[PLAYED] + 1, game.notes[GAMES])
    text += "         Lines\nPlayer 1 %5d\nPlayer 2 %5d\n\n" % (first, second)
    if not match.finished(game):
        page(ui, text, "OK: next game", {"ok": then})
        return
    text += "It is a tie!" if first == second else "Player %d wins!" % (1 if first < second else 2)
    page(ui, text, "OK: new match", {"ok": then})
