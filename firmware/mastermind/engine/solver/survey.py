"""What par, reviews, nudges and the phone ask about the codes that fit. A hint needs none of it.

The two viper functions work on families, as kernel.py describes.
"""

# pyright: reportPossiblyUnboundVariable=false, reportInvalidTypeForm=false

import sys
from array import array

from ..rules import MOST_GUESSES, PEGS, Code, Rules, score
from . import choose
from .candidates import Candidates, scores
from .kernel import KEYS

if sys.implementation.name != "micropython":
    from mastermind.viper import micropython, ptr8, ptr16


def listed(codes: Candidates) -> list[Code]:
    """The codes of a sample, in order."""
    batch = codes.sample()
    return sorted([batch.code(index) for index in range(batch.count)])


def groups(codes: Candidates, guess: Code) -> dict[tuple[int, int], int]:
    """For each answer that the guess could get, as (black, white), how many codes give it."""
    sizes = array("H", [0] * KEYS)
    for start, stop in codes.scored(guess):
        tally(codes.families, scores, sizes, PEGS.index(guess[-1]), start, stop)
    return {(key % 8, key // 8 - key % 8): size for key, size in enumerate(sizes) if size}


def least_helpful(codes: Candidates, guess: Code) -> tuple[int, int]:
    """The answer that leaves the most codes. In a tie, fewer key pegs, so a win comes last."""
    sizes = groups(codes, guess)
    return max(sizes, key=lambda pegs: (sizes[pegs], -sum(pegs), -pegs[0]))


def codes_left(rules: Rules, lines: "Lines") -> list[int]:
    """How many codes fit after each line."""
    codes, counts = Candidates(rules), []
    for line in lines:
        codes.keep(*line)
        counts.append(codes.count)
    return counts


def suspects(rules: Rules, lines: "Lines") -> list[int]:
    """The index of each line that could be the wrong one, since a code fits all the others."""
    codes, found = Candidates(rules), []
    for index, line in enumerate(lines):
        if codes.after(lines[index + 1 :]).count:
            found.append(index)
        codes.keep(*line)
    return found


def find_par(rules: Rules, secret: Code) -> "Generator[None, None, int]":
    """Returns how many guesses the device takes when it need not hurry, and pauses after each.

    With no secret, the code is a slippery one.
    """
    codes = Candidates(rules.allowing(MOST_GUESSES))
    while codes.count and codes.played < MOST_GUESSES:
        guess = choose(codes)
        black, white = score(secret, guess) if secret else least_helpful(codes, guess)
        if black == rules.rows:
            break
        codes.keep(guess, black, white)
        yield
    return codes.played + 1


def par(rules: Rules, secret: Code) -> int:
    return 1 + len(list(find_par(rules, secret)))


@micropython.viper
def tally(family: ptr8, scores: ptr16, group: ptr16, last_peg: int, start: int, stop: int):  # noqa: ANN201
    """Adds each code of the scored families to the group for its key."""
    for head in range(start, stop):
        alive = family[head]
        peg = 0
        while alive:
            if alive & 1:
                score = scores[head - start]
                key = (score & 255) + (score >> peg + 5 & 8)
                group[key + 1 if peg == last_peg else key] += 1
            alive >>= 1
            peg += 1


@micropython.viper
def survey(family: ptr8, found: ptr8, size: int, rows: int):  # noqa: ANN201
    """Sets a bit in found[row] for each peg that some code has in that row.

    Then found[5] gets the pegs that some code lacks, and found[6] those that some code repeats.
    """
    for head in range(size):
        alive = family[head]
        if alive:
            used = 0
            for row in range(rows - 1):
                bit = 1 << (head >> 3 * row & 7)
                found[row] |= bit
                found[6] |= used & bit
                used |= bit
            found[rows - 1] |= alive
            found[6] |= used & alive
            found[5] |= 255 - (used if alive & alive - 1 else used | alive)
