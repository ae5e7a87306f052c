"""Finds one certain fact about the code, and the guesses that prove it."""

from ..rules import PEGS, Rules
from .candidates import Candidates
from .survey import survey

Fact = tuple  # its kind, its peg, and its row, its count or else 0

# The kinds of fact, the most helpful first.
ABSENT = 0  # the code has no such peg
PLACED = 1  # the peg is in that row
PRESENT = 2  # the code has such a peg
NOT_THERE = 3  # the peg is not in that row
NOT_TWICE = 4  # the code has one such peg at most
# And when nothing simpler is certain:
SHARED = 5  # of these different pegs, the code has so many
ONE_OF = 6  # the code has at least one of these pegs


def facts(codes: Candidates) -> "list[Fact]":
    """What is true of every one of these codes, the most helpful first."""
    rows = codes.rules.rows
    found = bytearray(7)
    survey(codes.families, found, len(codes.families), rows)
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


def worth_telling(rules: Rules, lines: "Lines") -> "list[Fact]":
    """The facts that follow neither from the rules nor, at a glance, from a stronger fact."""
    known, obvious = facts(Candidates(rules, lines)), facts(Candidates(rules))
    tried = "".join([line[0] for line in lines])
    obvious += [(NOT_TWICE, peg, 0) for peg in PEGS if peg not in tried]  # true, but of no use
    for kind, peg, row in known:
        if kind == ABSENT:
            obvious += [(NOT_THERE, peg, it) for it in range(rules.rows)] + [(NOT_TWICE, peg, 0)]
        elif kind == PLACED:
            obvious += [(NOT_THERE, it, row) for it in PEGS] + [(PRESENT, peg, 0)]
    return [fact for fact in known if fact not in obvious]


def find_nudge(
    rules: Rules, lines: "Lines", told: "list[Fact]"
) -> "Generator[None, None, tuple[Fact, list[int]]]":
    """Returns the untold fact with the shortest proof, and the indexes of the lines that prove it.

    What a row or a peg is not comes last. There must be a line, and some code must fit.
    """
    known = worth_telling(rules, lines)
    untold = [fact for fact in known if fact not in told]
    again = [fact for fact in told if fact in known][:1]
    wanted = [fact for fact in untold if fact[0] < NOT_THERE] or untold or again
    for size in range(1, len(lines) + 1 if wanted else 0):
        for proof in combinations(len(lines), size):
            yield
            for fact in facts(Candidates(rules, [lines[index] for index in proof])):
                if fact in wanted:
                    return fact, proof
    guess, black, white = lines[-1]
    pegs = "".join(sorted(set(guess)))
    fact = (SHARED, pegs, black + white) if len(pegs) == len(guess) else (ONE_OF, pegs, 0)
    return fact, [len(lines) - 1]


def combinations(count: int, size: int) -> "Iterator[list[int]]":
    """Every way to choose so many of the numbers below `count`, the highest first."""
    for last in range(count - 1, size - 2, -1):
        for earlier in combinations(last, size - 1) if size > 1 else [[]]:
            yield earlier + [last]
