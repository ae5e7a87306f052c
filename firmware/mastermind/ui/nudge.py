"""A nudge: how many codes still fit, and then one certain fact with the guesses that prove it."""

from mastermind.engine.solver import nudge
from mastermind.engine.solver.candidates import Candidates
from mastermind.ui.pages import Page, Question
from mastermind.ui.thinking import think
from mastermind.words import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session

FACTS = {
    nudge.ABSENT: N_("There is no {peg}"),
    nudge.PLACED: N_("Row {row} has a {peg}"),
    nudge.PRESENT: N_("There is a {peg}"),
    nudge.NOT_THERE: N_("Row {row} is not {peg}"),
    nudge.NOT_TWICE: N_("There is one {peg} at most"),
    nudge.SHARED: N_("The code has {count} of the pegs {peg}"),
}


def ask(ui: "Session") -> None:
    if ui.mode.why_no_hint():
        ui.tell(ui.mode.why_no_hint())
    elif not ui.game.clues():
        ui.tell(_("A nudge needs a guess to work from."))
    elif ui.state.record() and not ui.game.helped:
        question = _("A nudge counts as a hint, so no score. Take one?")
        ui.push(Question(ui, question, lambda: give(ui), ui.home))
    else:
        give(ui)


def give(ui: "Session") -> None:
    def go_on() -> None:
        ui.home()
        think(ui, lambda: ui.push(Page(ui, _("Nudge"), fact(ui), _("OK: go on"), {"ok": ui.home})))

    ui.home()
    count = Candidates(ui.game.rules, ui.game.clues()).count
    if not count:
        ui.mode.no_code_fits()
        return
    ui.game.take_hint()
    text = _("{count} codes still fit.", count=count) if count > 1 else _("Only one code fits.")
    ui.push(Page(ui, _("Nudge"), text, _("OK: tell a fact"), {"ok": go_on}))


def fact(ui: "Session") -> str:
    clues = ui.game.clues()
    (kind, peg, number), proof = nudge.nudge(ui.game.rules, clues)
    row = ui.mode.row_names[number] if kind != nudge.SHARED else ""
    claim = _(FACTS[kind], peg=ui.looks.pegs(peg), row=row, count=number)
    numbers = ", ".join([str(ui.game.lines.index(clues[index]) + 1) for index in proof])
    if len(proof) == 1:
        return _("{fact}: see guess {number}.", fact=claim, number=numbers)
    return _("{fact}: see guesses {numbers}.", fact=claim, numbers=numbers)
