"""A hint: the solver fills the column, and a sentence says why."""

from mastermind.engine import solver
from mastermind.play import Session
from mastermind.play.mode import Mode
from mastermind.words import _


def start(session: Session) -> None:
    if session.mode.why_no_hint():
        session.ui.tell(session.mode.why_no_hint())
    else:
        ask_first(session, give)  # the menu has said "no score" already


def ask_first(session: Session, then: "Callable[[Session], None]", question: str = "") -> None:
    """Asks if a streak is at stake. Any other question is asked if only the score is."""
    record = session.state.record()
    if record and record.streak:
        question = _("A hint or a nudge ends your streak of {count}. Go on?", count=record.streak)
    if record and question and not session.game.helped:
        session.ui.ask(question, lambda: then(session))
    else:
        then(session)


def give(session: Session) -> None:
    session.ui.home()
    session.mode.board.think(lambda: fill_column(session.mode))


def fill_column(mode: Mode) -> None:
    answer = solver.hint(mode.game.rules, mode.game.clues())
    if not answer:
        mode.no_code_fits()
        return
    guess, count, could_win = answer
    if mode.problem_with(guess):  # a maker's own rule, which the solver does not know
        from mastermind.engine.solver.survey import listed

        codes = listed(solver.Candidates(mode.game.rules, mode.game.clues()))
        allowed = [code for code in codes if not mode.problem_with(code)]
        if not allowed:
            mode.board.say(_("No hint suits this mode."))
            return
        guess, could_win = allowed[0], True
    mode.game.take_hint()
    mode.board.offer(guess)
    if count == 1:
        mode.board.say(_("Only this code fits."))
    elif could_win:
        mode.board.say(_("{count} codes fit. This is one.", count=count))
    else:
        mode.board.say(_("{count} codes fit. This tests them.", count=count))
