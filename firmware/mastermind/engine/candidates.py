"""Which codes still fit the lines played, and which line is to blame when none does."""

from array import array

from .kernel import pack, sweep
from .rules import Code, Rules

Line = tuple  # (guess, black, white)


def sift(rules: Rules, lines: list[Line], forgiving: bool, kept: bytes | bytearray) -> array:
    """For each line, how many codes it is the first to rule out; then how many fit them all."""
    table = array("i")
    for line in lines:
        for number in pack(*line):
            table.append(number)
    blame = array("H", bytearray(2 * len(lines) + 4))
    sweep(rules, table, len(lines), blame, forgiving, kept, 0, 0)
    return blame


def codes_left(rules: Rules, lines: list[Line]) -> list[int]:
    """How many codes fit after each line."""
    blame = sift(rules, lines, False, b"")
    return [sum(blame[index + 1 :]) for index in range(len(lines))]


def suspects(rules: Rules, lines: list[Line]) -> list[int]:
    """The index of each line that could be the wrong one, since a code fits all the others."""
    blame = sift(rules, lines, True, b"")
    return [index for index in range(len(lines)) if blame[index] or blame[len(lines)]]


def problem_with_score(rules: Rules, guess: Code, black: int, white: int) -> str | None:
    """Why no code could give this guess these key pegs, in words that fit the screen."""
    if black + white > rules.rows:
        return "More key pegs than rows."
    if black == rules.rows - 1 and white:
        return "The O has no other row left to move to."
    if not sift(rules, [(guess, black, white)], False, b"")[1]:
        return "No code gives " + guess + " those key pegs."
    return None
