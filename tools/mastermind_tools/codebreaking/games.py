"""Plays a codebreaker against every code."""

from collections.abc import Callable, Iterator
from functools import cache

from mastermind.engine.rules import Code, Rules, score
from mastermind.engine.solver import choose
from mastermind.engine.solver.candidates import Candidates
from mastermind_sim.errors import Problem

from .codes import Line, all_codes, split
from .history import written

History = tuple[Line, ...]
Player = Callable[[History], Code]
Game = list[Code]  # its guesses, the code last


class Foul(Problem):
    """A player broke the game: what it did, as the start of a sentence, and then the cure."""

    def __init__(self, what: str, cure: str) -> None:
        super().__init__(f"{what}. {cure}")
        self.what, self.cure = what, cure


def play(rules: Rules, player: Player, secret: Code, opening: Code | None = None) -> Game:
    history: History = ()
    try:
        while len(history) < rules.guesses:
            guess = opening if opening and not history else player(history)
            history += ((guess, *score(secret, guess)),)
            if guess == secret:
                return [line[0] for line in history]
        raise Foul(
            f"The player had not won after {rules.guesses} guesses",
            "Make it use the key pegs in the history to choose a new guess.",
        )
    except Foul as foul:
        so_far = f"the history {written(history)}" if history else "an empty history"
        raise Foul(f"{foul.what}, against the code {secret} with {so_far}", foul.cure) from None


def play_all(rules: Rules, player: Player, opening: Code | None = None) -> Iterator[Game]:
    """A game for each code, lowest first."""
    return (play(rules, player, secret, opening) for secret in all_codes(rules))


def device(rules: Rules) -> Player:
    """The firmware's own solver. A position always gets the same hint, so each is asked once."""
    fitting = fitting_codes(rules)

    @cache
    def candidates(history: History) -> Candidates:
        return candidates(history[:-1]).after(history[-1:]) if history else Candidates(rules)

    @cache
    def next_guess(history: History) -> Code:
        codes = fitting(history)
        return codes[0] if len(codes) == 1 else choose(candidates(history))

    return next_guess


def first_that_fits(rules: Rules) -> Player:
    """The simplest sound player: the lowest code that fits every line."""
    fitting = fitting_codes(rules)
    return lambda history: fitting(history)[0]


def fitting_codes(rules: Rules) -> Callable[[History], list[Code]]:
    """Gives the codes that fit a history, splitting each position's codes only once."""

    @cache
    def groups(history: History, guess: Code) -> dict[tuple[int, int], list[Code]]:
        return split(fitting(history), guess)

    @cache
    def fitting(history: History) -> list[Code]:
        if not history:
            return all_codes(rules)
        guess, black, white = history[-1]
        return groups(history[:-1], guess)[black, white]

    return fitting
