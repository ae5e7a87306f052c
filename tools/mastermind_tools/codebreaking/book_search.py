"""Chooses the strategies that the book holds for one rule set."""

from collections.abc import Callable
from functools import partial

from mastermind.engine.rules import Code, Rules

from .codes import all_codes, openings, split
from .plan import Plan
from .search import Search
from .wide_search import WideSearch

# Up to Classic, the search is exact. It is given the most guesses that a game may take:
OWN_LIMIT = 5  # from the device's own opening
LIMIT = 6  # from any other
STRICT_LIMIT = 8  # and in strict play
# On a big board, it is given how many guesses to play out in each position:
WIDTH = 2  # for a first look at every opening


def widths(rules: Rules) -> list[int]:
    """And for a closer look at the best openings: less on the largest boards, to end in minutes."""
    return [10] if rules.count() > 10_000 else [24, 24]


def plans_for(rules: Rules) -> list[Plan]:
    """The plan for the device's own opening. Up to Classic, one for each other shape too."""
    if rules.big():
        wide = partial(plan_from, rules, WideSearch(rules).best_plan)
        ranked = sorted((wide(opening, WIDTH) for opening in openings(rules)), key=merit)
        finalists = map(wide, (plan.guess for plan in ranked), widths(rules))
        return [min(finalists, key=lambda plan: plan.total)]
    search = Search(rules)

    def exact(opening: Code, limit: int) -> Plan:
        return plan_from(rules, partial(best_branch, search, opening), opening, limit)

    limit = STRICT_LIMIT if rules.strict else LIMIT
    best, *others = sorted((exact(opening, limit) for opening in openings(rules)), key=merit)
    return [best if rules.strict else exact(best.guess, OWN_LIMIT), *others]


def merit(plan: Plan) -> tuple[int, int]:
    return plan.total, plan.longest


def plan_from(
    rules: Rules, search: Callable[[list[Code], int], Plan], opening: Code, limit: int
) -> Plan:
    groups = split((code for code in all_codes(rules) if code != opening), opening)
    return Plan(opening, True, {pegs: search(codes, limit) for pegs, codes in groups.items()})


def best_branch(search: Search, opening: Code, codes: list[Code], limit: int) -> Plan:
    """The plan with the least total, and among those the one with the shortest longest game."""
    best = search.best_plan([opening], codes, limit - 1)
    assert best, f"{opening} cannot be followed up within {limit} guesses"
    while shorter := search.best_plan([opening], codes, best.longest - 1, best.total + 1):
        best = shorter
    return best
