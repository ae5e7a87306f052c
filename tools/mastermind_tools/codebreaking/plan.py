"""A strategy, as a tree."""

from collections.abc import Callable
from dataclasses import dataclass

from mastermind.engine.rules import Code

from .codes import KeyPegs, split


@dataclass
class Plan:
    """Play `guess`. Unless that wins, go on with the plan for its key pegs."""

    guess: Code
    codes: int  # how many it cracks
    after: dict[KeyPegs, "Plan"]

    @staticmethod
    def starting(guess: Code, codes: list[Code], then: Callable[[list[Code]], "Plan"]) -> "Plan":
        """`then` gives the plan for each group of codes that the guess may leave."""
        groups = split((code for code in codes if code != guess), guess)
        return Plan(guess, len(codes), {pegs: then(group) for pegs, group in groups.items()})

    @property
    def total(self) -> int:
        """Guesses needed over all of its codes."""
        return self.codes + sum(plan.total for plan in self.after.values())

    @property
    def longest(self) -> int:
        return 1 + max((plan.longest for plan in self.after.values()), default=0)
