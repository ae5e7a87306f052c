"""The menu's Mode. Each mode but solo is a file in this folder, with a class called `Mode`."""

from mastermind.engine.game import Game
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def load(name: str) -> type[Board]:
    if name == "solo":
        return Board
    return __import__("mastermind.ui.modes." + name, None, None, ["Mode"]).Mode


def accepts(game: Game) -> bool:
    """Whether a saved game is of a mode that is here, and makes sense to it."""
    if not all(letter.isalpha() or letter in "_0123456789" for letter in game.mode):
        return False
    try:
        mode = load(game.mode) if game.mode[:1].isalpha() else None
    except ImportError as error:
        if "mastermind.ui.modes." + game.mode not in str(error):
            raise  # the mode is here, but has a mistake that its maker should see
        return False
    return bool(mode) and (not hasattr(mode, "accepts") or mode.accepts(game))  # type: ignore


def start(ui: "Session", back: "Action") -> None:
    from mastermind.ui.pages import choose

    def play(name: str) -> "Action":
        def start() -> None:
            from mastermind.ui.leave import leave

            leave(ui, load(name)(ui, Game(ui.state.rules, name)).start, modes)

        return phone if name == "phone" else start

    def phone() -> None:
        roles = (("Code Master", "master"), ("Code Cracker", "cracker"))
        items = [(label, play(name)) for label, name in roles]
        choose(ui, "Phone: you are", items, modes).needs += ["phone", "code_entry"]

    def modes() -> None:
        names = (
            ("Solo", "solo"),
            ("Practice", "practice"),
            ("Puzzle", "puzzle"),
            ("Match", "match"),
            ("Phone", "phone"),
            ("Crack mine", "crack_mine"),
        )
        items = [(label, play(name)) for label, name in names]
        choose(ui, "Mode", items, back).needs += ["leave"]

    modes()
