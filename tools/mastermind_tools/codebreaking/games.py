"""Plays every code with a built-in codebreaker. Each position is met once, for all its codes."""

from collections.abc import Callable, Iterator
from functools import cache

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver import choose
from mastermind.engine.solver.candidates import Candidates

from .codes import Line, all_codes, split

History = tuple[Line, ...]
Game = list[Code]  # its guesses, the code last
Chooser = Callable[[History, list[Code]], Code]  # the next guess, given the codes that fit


def play_all(rules: Rules, chooser: Chooser, opening: Code | None = None) -> Iterator[Game]:
    """A game for each code, in no special order, and with no limit on its length."""

    def games(history: History, codes: list[Code]) -> Iterator[Game]:
        guess = opening if opening and not history else chooser(history, codes)
        for key_pegs, group in split(codes, guess).items():
            if group == [guess]:
                yield [*(line[0] for line in history), guess]
            else:
                yield from games((*history, (guess, *key_pegs)), group)

    return games((), all_codes(rules))


def device(rules: Rules) -> Chooser:
    """The firmware's own solver."""

    @cache
    def candidates(history: History) -> Candidates:
        return candidates(history[:-1]).after(history[-1:]) if history else Candidates(rules)

    return lambda history, codes: codes[0] if len(codes) == 1 else choose(candidates(history))
