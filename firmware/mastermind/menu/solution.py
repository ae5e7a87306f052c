"""The solution of a riddle, one step at a time."""

from mastermind.engine.riddle import BLANK_NOTES, PEGS, ROWS, Riddle, pegs_in
from mastermind.play import Session
from mastermind.ui.pages import Page
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def start(session: Session, riddle: Riddle, index: int, shown: "Callable[[int], None]") -> None:
    """`shown` is told of each step that the player sees."""
    session.ui.home()
    session.ui.push(Solution(session, riddle, index, shown))


class Solution(Page):
    """One step at a time: its clues, what they prove, and the pegs that each row could hold."""

    def __init__(
        self, session: Session, riddle: Riddle, index: int, shown: "Callable[[int], None]"
    ) -> None:
        super().__init__(session.ui, "", "", "", {})
        self.pegs = session.pegs
        self.riddle = riddle
        self.shown = shown
        self.turn_to(index)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.riddle.steps) - 1))
        self.shown(self.index)

    def is_last(self) -> bool:
        return self.index + 1 == len(self.riddle.steps)

    def press(self, key: str) -> None:
        if key == "ok" and self.is_last():
            self.ui.pop()
        elif key in ("ok", "1", "2"):
            self.turn_to(self.index + (-1 if key == "1" else 1))
        else:
            super().press(key)

    def prepare(self) -> None:
        steps = self.riddle.steps
        indexes, notes = steps[self.index]
        earlier = steps[self.index - 1][1] if self.index else BLANK_NOTES
        self.before = [pegs_in(earlier, row) for row in ROWS]
        self.after = [pegs_in(notes, row) for row in ROWS]
        self.clues = [self.riddle.clues[index] for index in indexes]
        self.title = _("Step {number} of {steps}", number=self.index + 1, steps=len(steps))
        lines = [self.notes_in(row) + "▏" + self.clue_on(row) for row in ROWS]
        self.text = "\n".join(lines + [self.sentence()])
        footers = _("OK: done"), _("OK: the answer"), _("OK: next step")
        self.footer = footers[min(len(steps) - 1 - self.index, 2)]

    def sentence(self) -> str:
        pegs, clue = self.pegs, self.clues[0]
        before, after = self.before, self.after
        gone = sorted(set("".join(before)) - set("".join(after)))
        crossed = [(row, peg) for row in ROWS for peg in before[row] if peg not in after[row]]
        settled = [row for row in ROWS if len(after[row]) == 1 < len(before[row])]
        if self.is_last():
            return _("So the code is {code}.", code=pegs(self.riddle.code))
        if all(peg in gone for _row, peg in crossed):
            return _("The code has no {pegs}.", pegs=either([pegs(peg) for peg in gone]))
        in_guess = all(clue.guess[row] == peg for row, peg in crossed)
        if in_guess and len(self.clues) == 1 and not clue.black:
            return _("With no ●, none is in place.")
        if len(settled) == 1:
            return _("Row {row} must be {peg}.", row=settled[0] + 1, peg=pegs(after[settled[0]]))
        if settled:
            code = "".join([row if len(row) == 1 else "?" for row in after])
            return _("The code must be like {code}.", code=pegs(code))
        return _("A peg at an x would not fit.")

    def notes_in(self, row: int) -> str:
        before, after = self.before[row], self.after[row]
        marks = [peg if peg in after else "x" if peg in before else "·" for peg in PEGS]
        return self.pegs("".join(marks))

    def clue_on(self, row: int) -> str:
        if row >= len(self.clues):
            return ""
        guess, black, white = self.clues[row]
        return self.pegs(guess) + " " + ("●" * black + "○" * white or _("none"))


def either(pegs: list[str]) -> str:
    if len(pegs) == 1:
        return pegs[0]
    return _("{these} or {that}", these=", ".join(pegs[:-1]), that=pegs[-1])
