"""The codebreaker: a good next guess from any position."""

from .book import look_up
from .candidates import Line, sift
from .kernel import sweep, unpack
from .rules import Code, Rules, score

ROOM = 160
WORK = 40_000


def hint(rules: Rules, lines: list[Line]) -> tuple[Code, int, bool] | None:
    """A guess, how many codes still fit, and whether it is one of them. None if no code fits."""
    kept = bytearray(8 * ROOM)
    blame = sift(rules, lines, False, kept)
    possible = blame[len(lines)]
    if not possible:
        return None
    places = 0
    guess = None
    if possible > 2 and rules.guesses - len(lines) > 1:
        useful = [line for line, ruled_out in zip(lines, blame) if ruled_out]
        if not (useful and rules.problem_with(useful[0][0])):
            guess = look_up(rules, useful)
        if not guess:
            places = sweep(rules, kept, min(possible, ROOM), blame, False, b"", WORK // sum(blame), 17)
    guess = guess or unpack(places or int.from_bytes(kept[:3], "little"))
    return guess, possible, all(score(guess, line[0]) == line[1:] for line in lines)
