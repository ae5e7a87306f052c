"""A nudge: how many codes still fit, and then one certain fact with the guesses that prove it."""

from mastermind.engine.solver import nudge
from mastermind.engine.solver.candidates import Candidates
from mastermind.menu.hint import ask_first
from mastermind.play import Session
from mastermind.play.board import BoardScreen
from mastermind.play.mode import Mode
from mastermind.ui import Canvas
from mastermind.ui.pages import Page
from mastermind.words import N_, _

FACTS = {
    nudge.ABSENT: N_("So there is no {peg}."),
    nudge.PLACED: N_("So row {row} is {peg}."),
    nudge.PRESENT: N_("So there is a {peg}."),
    nudge.NOT_THERE: N_("So row {row} is not {peg}."),
    nudge.NOT_TWICE: N_("So one {peg} at most."),
    nudge.SHARED: N_("So it has {count} of {peg}."),
    nudge.ONE_OF: N_("So it has one or more of {peg}."),
}


def start(session: Session) -> None:
    ui, game = session.ui, session.game
    if session.mode.why_no_hint():
        ui.tell(session.mode.why_no_hint())
    elif not game.clues():
        ui.tell(_("A nudge needs a guess to work from."))
    else:
        ask_first(session, give, _("A nudge counts as a hint, so no score. Take one?"))


def give(session: Session) -> None:
    ui, game = session.ui, session.game
    ui.home()
    count = Candidates(game.rules, game.clues()).count
    if not count:
        session.mode.no_code_fits()
        return
    game.take_hint()
    text = _("{count} codes still fit.", count=count) if count > 1 else _("Only one code fits.")
    keys: dict = {"ok": lambda: ui.replace(Fact(session.mode))}
    ui.push(Page(ui, _("Nudge"), text, _("OK: tell a fact"), keys))


class Fact(BoardScreen):
    """The board, with the guesses that prove the fact highlighted. Any key leaves it."""

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self.text = _("Thinking...")
        self.proof = []
        self.work = self.find()

    def find(self) -> "Iterator[None]":
        game, clues = self.game, self.game.clues()
        told = game.memory.get("_nudged", "").split()
        facts = [(int(it[0]), it[2:], int(it[1])) for it in told]
        fact, proof = yield from nudge.find_nudge(game.rules, clues, facts)
        kind, pegs, number = fact
        word = f"{kind}{number}{pegs}"  # which keeps the save short
        game.remember("_nudged", " ".join([it for it in told if it != word] + [word]))
        row = self.mode.row_names[number] if kind < nudge.SHARED else ""
        pegs = ",".join(self.mode.session.pegs(pegs))
        self.text = _(FACTS[kind], peg=pegs, row=row, count=number)
        self.proof = [game.lines.index(clues[index]) for index in proof]

    def press(self, key: str) -> None:
        self.ui.home()

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        for x in self.proof:
            self.highlight(canvas, x)
        self.draw_sentence(canvas, self.text)
