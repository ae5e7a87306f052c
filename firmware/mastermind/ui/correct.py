"""Fixing any line that was misheard or mis-scored: first, which one."""

from mastermind.ui.pages import shown
from mastermind.ui.stepper import stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action", number: int = 0) -> None:
    lines = ui.board.game.lines

    def label(number: int) -> str:
        guess, black, white = lines[number - 1]
        return "%d %s" % (number, shown(ui, "%s %-4s" % (guess, "0" * black + "O" * white)))

    def fix(number: int) -> None:
        from .retype import retype

        retype(ui, number - 1, lambda: start(ui, back, number))

    numbers = range(1, len(lines) + 1)
    picker = stepper(ui, "Fix which line?", numbers, number or len(lines), fix, back, label)
    picker.needs += ["retype", "key_pegs", "code_entry"]
