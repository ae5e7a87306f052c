"""A hint: the solver fills the column, and a sentence says why."""

from mastermind.engine import solver
from mastermind.play import Session
from mastermind.play.mode import Mode
from mastermind.words import _


def start(session: Session) -> None:
    mode = session.mode
    if mode.why_no_hint():
        session.ui.tell(mode.why_no_hint())
    else:
        session.ui.home()
        mode.board.think(lambda: fill_column(mode))


def fill_column(mode: Mode) -> None:
    answer = solver.hint(mode.game.rules, mode.game.clues())
    if not answer:
        mode.no_code_fits()
        return
    guess, count, could_win = answer
    mode.game.take_hint()
    mode.board.offer(guess)
    if count == 1:
        mode.board.say(_("Only this code fits."))
    elif could_win:
        mode.board.say(_("{count} codes fit. This is one.", count=count))
    else:
        mode.board.say(_("{count} codes fit. This tests them.", count=count))
