"""A game's lines as people type them: 1122=1,0 1344=0,1."""

import re
from collections.abc import Iterable

from mastermind.engine.review import problem_with_score
from mastermind.engine.rules import PEGS, Rules
from mastermind_sim.errors import Problem

from .codes import Line

# Anything else separates words. A minus sign stays on, so that -1 is not quietly read as 1.
WORD = re.compile(r"(?<!\w)-\w+|\w+")


def written(lines: Iterable[Line]) -> str:
    return " ".join(f"{guess}={black},{white}" for guess, black, white in lines)


def is_code(rules: Rules, text: str) -> bool:
    """Whether it has a peg for each row. The rules may still refuse it."""
    return len(text) == rules.rows and all(peg in PEGS for peg in text)


def legal_guesses(rules: Rules) -> str:
    """What the rules allow, to finish a sentence."""
    digits = "digits" if rules.repeats else "different digits"
    return f'{rules.rows} {digits} from 1 to {rules.pegs}, such as "{rules.code(1)}"'


def read_lines(rules: Rules, text: str) -> list[Line]:
    """The lines in the text, whatever separates their numbers. A bad one is a Problem."""
    groups: list[list[re.Match[str]]] = []
    for word in WORD.finditer(text):
        # A long word is a guess, so a line with a number missing does not swallow the next.
        if not groups or len(word[0]) >= 3 or (len(groups[-1]) >= 3 and len(word[0]) > 1):
            groups.append([])
        groups[-1].append(word)
    if text.strip() and not groups:
        raise Problem(f"Line 1, '{text.strip()}', has no guess. Write it like {example(rules)}.")
    return [
        read_line(
            rules,
            f"Line {number}, '{text[words[0].start() : words[-1].end()]}',",
            [word[0] for word in words],
        )
        for number, words in enumerate(groups, 1)
    ]


def read_line(rules: Rules, name: str, words: list[str]) -> Line:
    guess, *counts = words
    if not is_code(rules, guess):
        raise Problem(
            f"{name} needs a guess of {rules.rows} pegs, each from 1 to {PEGS[-1]}. "
            f"Write it like {example(rules)}."
        )
    if len(counts) != 2 or not all(re.fullmatch("[0-9]", count) for count in counts):
        raise Problem(
            f"{name} needs two numbers after its guess: the black key pegs, then the white. "
            f"Write it like {example(rules)}."
        )
    black, white = map(int, counts)
    if problem_with_score(rules, guess, black, white):
        raise Problem(
            f"{name} has key pegs that no code could give that guess. "
            "Count them again: black for a peg in the right place, then white for a wrong place."
        )
    return guess, black, white


def example(rules: Rules) -> str:
    return written([(PEGS[: rules.rows], 1, 2)])
