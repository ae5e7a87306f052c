"""Chooses the book's strategies, and writes them as the solver reads them."""

import struct
from functools import partial

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver import labels
from mastermind.engine.solver.candidates import number_of

from .codes import all_codes, openings
from .plan import Plan
from .search import Search
from .wide_search import WideSearch

# Up to Classic, the search is exact. It is given the most guesses that a game may take:
OWN_LIMIT = 5  # from the device's own opening
LIMIT = 6  # from any other
STRICT_LIMIT = 8  # and in strict play
# On a big board, it is given how many guesses to play out in each position:
WIDTH = 2  # for a first look at every opening


def plans_for(rules: Rules) -> list[Plan]:
    """The plan for the device's own opening. Up to Classic, one for each other shape too."""
    search = WideSearch(rules) if rules.big() else Search(rules)

    def plan(opening: Code, limit: int) -> Plan:
        return Plan.starting(opening, all_codes(rules), partial(branch, search, opening, limit))

    limit = WIDTH if rules.big() else STRICT_LIMIT if rules.strict else LIMIT
    plans = [plan(opening, limit) for opening in openings(rules)]
    plans.sort(key=lambda it: (it.total, it.longest))
    if rules.big():
        # A closer look at the best openings: less on the largest boards, to end in minutes.
        widths = [10] if rules.count() > 10_000 else [24, 24]
        finalists = map(plan, (it.guess for it in plans), widths)
        return [min(finalists, key=lambda it: it.total)]
    return plans if rules.strict else [plan(plans[0].guess, OWN_LIMIT), *plans[1:]]


def branch(search: Search | WideSearch, opening: Code, limit: int, codes: list[Code]) -> Plan:
    """The plan with the least total, and among those the one with the shortest longest game."""
    if isinstance(search, WideSearch):
        return search.best_plan(codes, limit)
    best = search.best_plan([opening], codes, limit - 1)
    assert best, f"{opening} cannot be followed up within {limit} guesses"
    while shorter := search.best_plan([opening], codes, best.longest - 1, best.total + 1):
        best = shorter
    return best


def record(label: int, guess: Code, following: bytes) -> bytes:
    return struct.pack(">BHH", label, number_of(guess), len(following)) + following


def needs_record(rules: Rules, plan: Plan) -> bool:
    """With one or two codes left, either is best. And if one of the codes tells all the others
    apart, the device's search is sure to find such a code: leaving those out keeps big books small.
    """
    return plan.codes > 2 and not (rules.big() and plan.total == 2 * plan.codes - 1)


def replies(rules: Rules, plan: Plan) -> bytes:
    """The records that follow from a guess, the likeliest first so that it is found soonest."""
    data = b""
    for pegs, following in sorted(plan.after.items(), key=lambda item: (-item[1].codes, item[0])):
        if needs_record(rules, following):
            label = labels(rules, [(plan.guess, *pegs)])[-1]
            data += record(label, following.guess, replies(rules, following))
    return data


def chapter(rules: Rules) -> bytes:
    """The book for one rule set. A big board has no strategy of its own for strict play."""
    plans = [(rules, plan) for plan in plans_for(rules)]
    if not rules.big():
        strict = rules.made_strict(True)
        plans += [(strict, plan) for plan in plans_for(strict)]
    data = b""
    for played_under, plan in plans:
        _, shape, _ = labels(played_under, [(plan.guess, 0, 0)])
        data += record(shape, plan.guess, replies(rules, plan))
    return record(labels(rules, [])[0], plans[0][1].guess, data)
