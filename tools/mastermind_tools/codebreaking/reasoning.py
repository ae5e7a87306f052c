"""Solves a riddle as a person with a pencil would, and grades it by what that took.

A set of codes is a number here, with a bit for each of the 1296.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from math import log2

from mastermind.engine.riddle import (
    BLANK_NOTES,
    FIT,
    GLANCE,
    PEGS,
    ROWS,
    TALLY,
    TRIAL,
    Step,
    note,
    pegs_in,
)
from mastermind.engine.rules import CLASSIC, Code, Line
from mastermind_tools.codebreaking.codes import KeyPegs, all_codes, split

CODES = all_codes(CLASSIC)
BITS = {code: 1 << place for place, code in enumerate(CODES)}
EVERY_CODE = sum(BITS.values())
WITH_NOTE = {
    note(row, peg): sum(BITS[code] for code in CODES if code[row] == peg)
    for row in ROWS
    for peg in PEGS
}

MOST_CASES = 12  # the most codes that a person is asked to list in a trial
NEARLY_THERE = 24  # codes; when the glances leave no more, the rest is a short walk


@cache
def answers(guess: Code) -> dict[KeyPegs, int]:
    return {pegs: sum(map(BITS.__getitem__, codes)) for pegs, codes in split(CODES, guess).items()}


def fitting(clues: Sequence[Line], codes: int = EVERY_CODE) -> int:
    for guess, black, white in clues:
        codes &= answers(guess)[black, white]
    return codes


def fitting_the_count(clue: Line) -> int:
    """The codes that would give as many key pegs, of whichever kind."""
    total = clue.black + clue.white
    return sum(codes for pegs, codes in answers(clue.guess).items() if sum(pegs) == total)


def allowed_by(notes: int) -> int:
    codes = EVERY_CODE
    for bit, having in WITH_NOTE.items():
        if not notes & bit:
            codes &= ~having
    return codes


def notes_on(codes: int) -> int:
    return sum(bit for bit, having in WITH_NOTE.items() if codes & having)


def everywhere(pegs: str) -> int:
    return sum(note(row, peg) for row in ROWS for peg in set(pegs))


def without_absent_pegs(notes: int, proved: int) -> int:
    return notes & ~everywhere("".join(peg for peg in PEGS if not proved & everywhere(peg)))


def one_fact(notes: int, proved: int) -> int:
    """The notes after the plainest part of what is proved, so that no step is a leap."""
    if (fewer := without_absent_pegs(notes, proved)) != notes:
        return fewer
    settled = [row for row in ROWS if len(pegs_in(proved, row)) == 1 < len(pegs_in(notes, row))]
    if settled:
        return notes & (proved | ~sum(note(row, peg) for row in settled for peg in PEGS))
    return proved


def glances(clue: Line, notes: int) -> Iterator[int]:
    if clue.black + clue.white == 0:
        yield notes & ~everywhere(clue.guess)
    if clue.black + clue.white == len(ROWS):
        yield notes & everywhere(clue.guess)
    if clue.black == 0:
        yield notes & ~sum(map(note, ROWS, clue.guess))


def failures(clue: Line, codes: int) -> int:
    """The fewest ways to fail this clue that account for all these codes, or 0 if two do not.

    There is a bit for too many and one for too few: of black, of white, and of both together.
    """
    ways = []
    for (black, white), giving in answers(clue.guess).items():
        if giving & codes:
            gaps = black - clue.black, white - clue.white, black + white - clue.black - clue.white
            ways.append(sum(1 << 2 * at + (gap < 0) for at, gap in enumerate(gaps) if gap))
    choices = [1, 2, 16, 32, 4, 8, *map(sum, combinations((1, 2, 4, 8), 2))]
    return next((choice for choice in choices if all(way & choice for way in ways)), 0)


def possible_steps(clues: Sequence[Line], notes: int) -> Iterator[Step]:
    """Every step that a person could try, the easiest first. Most cross nothing out."""
    codes, indexes = allowed_by(notes), range(len(clues))
    for index in sorted(indexes, key=lambda index: clues[index].black + clues[index].white > 0):
        for after in glances(clues[index], notes):
            yield Step(GLANCE, [index], after, 0)
    cases = [fitting([clue], codes) for clue in clues]
    fewest_first = sorted(indexes, key=lambda index: cases[index].bit_count())
    for index in fewest_first:
        after = one_fact(notes, notes_on(cases[index]))
        if after != notes:
            yield Step(FIT, [index], after, failures(clues[index], codes & ~allowed_by(after)))
    for pair in combinations(indexes, 2):
        first, second = (fitting_the_count(clues[index]) for index in pair)
        after = without_absent_pegs(notes, notes_on(codes & first & second))
        yield Step(TALLY, list(pair), after, 0)
    for size in (2, 3):
        for chosen in permutations(fewest_first, size):
            if (count := cases[chosen[0]].bit_count()) <= MOST_CASES:
                left = fitting([clues[index] for index in chosen], codes)
                yield Step(TRIAL, list(chosen), one_fact(notes, notes_on(left)), count)


def solve(clues: Sequence[Line]) -> list[Step] | None:
    """The steps to the code, always taking the easiest. None if a person would be stuck."""
    notes, steps = BLANK_NOTES, []
    while notes.bit_count() > len(ROWS):
        step = next((it for it in possible_steps(clues, notes) if it.notes != notes), None)
        if not step:
            return None
        steps.append(step)
        notes = step.notes
    return steps


def effort(steps: Sequence[Step]) -> float:
    """A glance costs 1. Any other step costs more with each clue, and with the codes still open."""
    before = [BLANK_NOTES, *(step.notes for step in steps)]
    return sum(
        1 if step.kind == GLANCE else len(step.clues) * log2(allowed_by(notes).bit_count())
        for step, notes in zip(steps, before, strict=False)
    )


def family(steps: Sequence[Step]) -> int:
    """From 1 to 5, by the hardest kind of step. There are equally many riddles of each."""
    tried = [len(step.clues) for step in steps if step.kind == TRIAL]
    if tried:
        return 4 if tried == [2] else 5
    if any(step.kind == TALLY for step in steps):
        return 3
    glanced = min([step.notes for step in steps if step.kind == GLANCE], default=BLANK_NOTES)
    return 1 if allowed_by(glanced).bit_count() <= NEARLY_THERE else 2
