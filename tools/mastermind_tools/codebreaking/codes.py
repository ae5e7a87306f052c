"""Every rule set and every code: how they are written, and how key pegs sort codes into groups."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product

from mastermind.engine.rules import CLASSIC, PEGS, Code, Rules, score

KeyPegs = tuple[int, int]  # black, white
Line = tuple[Code, int, int]  # a guess, black, white


def rule_sets() -> list[Rules]:
    """Every choice of rows, pegs and repeats that the engine takes, from Classic down, then up."""
    found = []
    for rows, pegs, repeats in product(range(9, 0, -1), range(9, 0, -1), (True, False)):
        with suppress(ValueError):
            found.append(Rules(rows, pegs, repeats, CLASSIC.guesses))
    return sorted(found, key=Rules.big)


def name_of(rules: Rules) -> str:
    """The rules as `--rules` spells them."""
    return f"{rules.rows}x{rules.pegs}{'' if rules.repeats else '-no-repeats'}"


def all_codes(rules: Rules) -> list[Code]:
    """Every code that the rules allow, lowest first."""
    codes = map("".join, product(PEGS[: rules.pegs], repeat=rules.rows))
    return [code for code in codes if not rules.problem_with(code)]


def openings(rules: Rules) -> list[Code]:
    """The lowest guess of each shape. Any other opening is one of these, renamed."""
    shapes: dict[tuple[int, ...], Code] = {}
    for code in all_codes(rules):
        shapes.setdefault(tuple(sorted(map(code.count, code))), code)
    return list(shapes.values())


def split(codes: Iterable[Code], guess: Code) -> dict[KeyPegs, list[Code]]:
    """The codes, grouped by the key pegs that each would give this guess."""
    groups: dict[KeyPegs, list[Code]] = {}
    for code in codes:
        groups.setdefault(score(code, guess), []).append(code)
    return groups


def written(lines: Iterable[Line]) -> str:
    return " ".join(f"{guess}={black},{white}" for guess, black, white in lines)


def legal_guesses(rules: Rules) -> str:
    """What the rules allow, to finish a sentence."""
    digits = "digits" if rules.repeats else "different digits"
    return f'{rules.rows} {digits} from 1 to {rules.pegs}, such as "{rules.code(1)}"'
