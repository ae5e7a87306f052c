"""A strategy, as a tree."""

from dataclasses import dataclass

from mastermind.engine.rules import Code

from .codes import KeyPegs


@dataclass
class Plan:
    """Play `guess`. Unless that wins, go on with the plan for its key pegs."""

    guess: Code
    could_win: bool
    after: dict[KeyPegs, "Plan"]

    @property
    def codes(self) -> int:
        return self.could_win + sum(plan.codes for plan in self.after.values())

    @property
    def total(self) -> int:
        """Guesses needed over all of its codes."""
        return self.codes + sum(plan.total for plan in self.after.values())

    @property
    def longest(self) -> int:
        return 1 + max((plan.longest for plan in self.after.values()), default=0)
