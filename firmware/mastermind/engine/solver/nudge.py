"""Finds one certain fact about the code, and the guesses that prove it."""

from ..rules import PEGS, Rules
from . import kernel
from .candidates import Candidates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .candidates import Lines

    Fact = tuple[int, str, int]  # its kind, its peg, and its row, its count or else 0

# The kinds of fact, the most helpful first.
ABSENT = 0  # the code has no such peg
PLACED = 1  # the peg is in that row
PRESENT = 2  # the code has such a peg
NOT_THERE = 3  # the peg is not in that row
NOT_TWICE = 4  # the code has one such peg at most
SHARED = 5  # when nothing simpler is certain: of these pegs, the code has so many


def facts(codes: Candidates) -> "list[Fact]":
    """What is true of every one of these codes, the most helpful first."""
    rows = codes.rules.rows
    found = bytearray(7)
    kernel.survey(codes.families, found, len(codes.families), rows)
    known = []
    for index, peg in enumerate(PEGS[: codes.rules.pegs]):
        bit = 1 << index
        barred = [row for row in range(rows) if not found[row] & bit]
        if len(barred) == rows:
            known.append((ABSENT, peg, 0))
        known += [(PLACED, peg, row) for row in range(rows) if found[row] == bit]
        if not found[5] & bit:
            known.append((PRESENT, peg, 0))
        known += [(NOT_THERE, peg, row) for row in barred]
        if not found[6] & bit:
            known.append((NOT_TWICE, peg, 0))
    return sorted(known)


def nudge(rules: Rules, lines: "Lines") -> "tuple[Fact, list[int]]":
    """A fact, and the indexes of lines that prove it, with none to spare.

    It is the newest fact, so that the next guess is likely to bring another. There must be a line,
    and some code must fit.
    """
    codes = Candidates(rules)
    known, newest = facts(codes), None
    for index, line in enumerate(lines):
        codes.keep(*line)
        before, known = known, facts(codes)
        for fact in known:
            if fact not in before:
                newest = fact, index
                break
    if not newest:
        guess, black, white = lines[-1]
        return (SHARED, guess, black + white), [len(lines) - 1]
    fact, last = newest
    # That line is needed, since the fact was new. Each earlier one stays only if it is needed too.
    proof, needed = [last], Candidates(rules, [lines[last]])
    for index in range(last - 1, -1, -1):
        if fact not in facts(needed.after(lines[:index])):
            proof.insert(0, index)
            needed.keep(*lines[index])
    return fact, proof
