"""A game as the commands write it, 1122=1,0 1344=0,1, and what a guess may be."""

from collections.abc import Iterable

from mastermind.engine.rules import Rules
from mastermind.engine.solver.survey import codes_left, suspects

from .codes import Line


def written(lines: Iterable[Line]) -> str:
    return " ".join(f"{guess}={black},{white}" for guess, black, white in lines)


def legal_guesses(rules: Rules) -> str:
    """What the rules allow, to finish a sentence."""
    digits = "digits" if rules.repeats else "different digits"
    return f'{rules.rows} {digits} from 1 to {rules.pegs}, such as "{rules.code(1)}"'


def contradiction(rules: Rules, lines: list[Line]) -> str:
    last = codes_left(rules, lines).index(0)
    cause = f"No code fits once guess {last + 1} is counted."
    numbers = [str(index + 1) for index in suspects(rules, lines)]
    if not numbers:
        return f"{cause} At least two guesses are wrong, so check the key pegs of them all."
    either = " or ".join(filter(None, [", ".join(numbers[:-1]), numbers[-1]]))
    return f"{cause} Check the key pegs of guess {either}."
