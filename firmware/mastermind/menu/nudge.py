"""A nudge: how many codes still fit, and then one certain fact with the guesses that prove it."""

from mastermind.engine.solver import nudge
from mastermind.engine.solver.candidates import Candidates
from mastermind.play import Session
from mastermind.ui.pages import Page
from mastermind.words import N_, _

FACTS = {
    nudge.ABSENT: N_("There is no {peg}"),
    nudge.PLACED: N_("Row {row} has a {peg}"),
    nudge.PRESENT: N_("There is a {peg}"),
    nudge.NOT_THERE: N_("Row {row} is not {peg}"),
    nudge.NOT_TWICE: N_("There is one {peg} at most"),
    nudge.SHARED: N_("The code has {count} of the pegs {peg}"),
}


def start(session: Session) -> None:
    ui, game = session.ui, session.game
    if session.mode.why_no_hint():
        ui.tell(session.mode.why_no_hint())
    elif not game.clues():
        ui.tell(_("A nudge needs a guess to work from."))
    elif session.state.record() and not game.helped:
        ui.ask(_("A nudge counts as a hint, so no score. Take one?"), lambda: give(session))
    else:
        give(session)


def give(session: Session) -> None:
    ui, game = session.ui, session.game

    def tell_fact() -> None:
        ui.replace(Page(ui, _("Nudge"), fact(session), _("OK: go on"), {"ok": ui.home}))

    ui.home()
    count = Candidates(game.rules, game.clues()).count
    if not count:
        session.mode.no_code_fits()
        return
    game.take_hint()
    text = _("{count} codes still fit.", count=count) if count > 1 else _("Only one code fits.")
    ui.push(Page(ui, _("Nudge"), text, _("OK: tell a fact"), {"ok": tell_fact}))


def fact(session: Session) -> str:
    clues = session.game.clues()
    (kind, peg, number), proof = nudge.nudge(session.game.rules, clues)
    row = session.mode.row_names[number] if kind != nudge.SHARED else ""
    claim = _(FACTS[kind], peg=session.pegs(peg), row=row, count=number)
    numbers = ", ".join([str(session.game.lines.index(clues[index]) + 1) for index in proof])
    if len(proof) == 1:
        return _("{fact}: see guess {number}.", fact=claim, number=numbers)
    return _("{fact}: see guesses {numbers}.", fact=claim, numbers=numbers)
