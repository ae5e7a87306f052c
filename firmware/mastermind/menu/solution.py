"""The solution of a riddle, one step at a time."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS
from mastermind.engine.riddle import (
    BLANK_NOTES,
    FIT,
    ONE_ROW,
    PEGS,
    ROWS,
    TALLY,
    TRIAL,
    Riddle,
    in_any_row,
    pegs_in,
)
from mastermind.play import Session
from mastermind.play.names import earned
from mastermind.ui import Canvas, Screen
from mastermind.words import _

ALONE = (1, 2, 4, 8, 16, 32)  # the notes of a row that can hold only peg 1, only peg 2...


def start(session: Session, riddle: Riddle, index: int, shown: "Callable[[int], None]") -> None:
    """`shown` is told of each step that the player sees."""
    session.ui.home()
    session.ui.push(Solution(session, riddle, index, shown))


class Solution(Screen):
    """The pegs that each row could hold, with those to cross out highlighted, and why."""

    def __init__(
        self, session: Session, riddle: Riddle, index: int, shown: "Callable[[int], None]"
    ) -> None:
        super().__init__(session.ui)
        self.pegs = session.pegs
        self.riddle = riddle
        self.shown = shown
        self.turn_to(index)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.riddle.steps) - 1))
        self.shown(self.index)

    def press(self, key: str) -> None:
        if key == "ok" and self.index + 1 == len(self.riddle.steps):
            self.ui.pop()
        elif key in ("ok", "1", "2"):
            self.turn_to(self.index + (-1 if key == "1" else 1))
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        riddle, pegs = self.riddle, self.pegs
        step, gone = riddle.steps[self.index], crossed_out(riddle, self.index)
        cells, hole = font.cells(pegs("123456") + "▏"), font.cell("·")
        for row in ROWS:
            line, still_shown = cells[:], (step.notes | gone) >> 6 * row
            for at in range(6):
                if not still_shown >> at & 1:
                    line[at] = hole
            canvas.put(0, row, line)
            for at in range(6):
                if gone >> 6 * row + at & 1:
                    canvas.restyle(at, row, 1, font.HIGHLIGHT)
        for y, index in enumerate(step.clues):
            canvas.write(7, y, pegs(riddle.clues[index].guess))
            canvas.write(12, y, earned(riddle.clues[index]))
        canvas.write(7, 3, f"{self.index + 1}/{len(riddle.steps)}\tOK→")
        for y, line in zip(range(4, 8), font.wrap(reasoning(riddle, self.index, pegs), COLUMNS)):
            canvas.put(0, y, line)


def crossed_out(riddle: Riddle, index: int) -> int:
    """The notes that this step crosses out."""
    return (riddle.steps[index - 1].notes if index else BLANK_NOTES) - riddle.steps[index].notes


def reasoning(
    riddle: Riddle,
    index: int,
    pegs: "Callable[[str], str]" = str,
    key_pegs: tuple[str, str] = ("●", "○"),
    cross_out: str = "",
) -> str:
    """What a step proves, and why. Paper has its own words for key pegs and crossing out."""
    step, gone = riddle.steps[index], crossed_out(riddle, index)
    left = [step.notes >> 6 * row & ONE_ROW for row in ROWS]
    settled = [PEGS[ALONE.index(it)] if it in ALONE else "?" for it in left]
    changed = [settled[row] for row in ROWS if gone >> 6 * row & ONE_ROW]
    if index + 1 == len(riddle.steps):
        proved = _("It is {code}.", code=pegs(riddle.code))
    elif not in_any_row(gone) & in_any_row(step.notes):
        proved = _("No {pegs}.", pegs=",".join(pegs(pegs_in(in_any_row(gone), 0))))
    elif step.kind in (FIT, TRIAL) and "?" not in changed:
        proved = _("It is {code}.", code=pegs("".join(settled)))
    else:
        proved = cross_out or _("Cross these out.")
    return "\n".join([proved, why(riddle, index, key_pegs)])


def why(riddle: Riddle, index: int, key_pegs: tuple[str, str]) -> str:
    step = riddle.steps[index]
    clues = [riddle.clues[it] for it in step.clues]
    totals = [clue.black + clue.white for clue in clues]
    if step.kind == TRIAL:
        return _("Test the first guess's {count} codes on the others.", count=step.detail)
    if step.kind == TALLY:
        return _(
            "Else they cannot earn {one} and {other} key pegs.", one=totals[0], other=totals[1]
        )
    if step.kind == FIT:
        faults = []
        for at, kind in enumerate(key_pegs + (_("key pegs"),)):
            if step.detail >> 2 * at & 1:
                faults.append(_("too many {pegs}", pegs=kind))
            if step.detail >> 2 * at & 2:
                faults.append(_("too few {pegs}", pegs=kind))
        fault = f" {_('or')} ".join(faults) or _("other key pegs")
        return _("Else the guess earns {fault}.", fault=fault)
    if not totals[0]:
        return _("No peg of this guess earned a key peg.")
    if totals[0] == 4 and pegs_in(in_any_row(crossed_out(riddle, index)), 0).strip(clues[0].guess):
        return _("Four key pegs: the guess has all the pegs.")
    return _("With no {black}, none of its pegs is in place.", black=key_pegs[0])
