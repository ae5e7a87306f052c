"""Which codes still fit the lines played, and which line is to blame when none does."""

from .kernel import pack, sweep
from .rules import Code, Rules


def sift(
    rules: Rules,
    lines: list[tuple[Code, int, int]],
    sample: bytes | bytearray = b"",
    forgiving: bool = False,
) -> tuple[list[int], int, int]:
    """How many codes each line is the first to rule out, how many fit, and one of those, packed.

    `sample` and `forgiving` are as in `sweep`.
    """
    table = b""
    for guess, black, white in lines:
        table += pack(guess, black, white)
    tally = bytearray(2 * len(lines) + 4)
    example = sweep(rules, table, 0, False, tally, sample, forgiving)
    counts = []
    for index in range(len(lines) + 1):
        counts.append(tally[2 * index] | tally[2 * index + 1] << 8)
    return counts[:-1], counts[-1], example


def codes_left(rules: Rules, lines: list[tuple[Code, int, int]]) -> list[int]:
    """How many codes fit after each line."""
    ruled_out, fitting, _ = sift(rules, lines)
    return [fitting + sum(ruled_out[index + 1 :]) for index in range(len(lines))]


def suspects(rules: Rules, lines: list[tuple[Code, int, int]]) -> list[int]:
    """The index of each line that could be the wrong one, since a code fits all the others."""
    fit_the_rest, fitting, _ = sift(rules, lines, b"", True)
    return [index for index in range(len(lines)) if fitting or fit_the_rest[index]]


def problem_with_score(rules: Rules, guess: Code, black: int, white: int) -> str | None:
    """Why no code could give this guess these key pegs, in words that fit the screen."""
    if black + white > rules.rows:
        return "More key pegs than rows."
    if black == rules.rows - 1 and white:
        return "If the rest are 0, an O has nowhere to go."
    if not sift(rules, [(guess, black, white)])[1]:
        return "No code gives " + guess + " those key pegs."
    return None
