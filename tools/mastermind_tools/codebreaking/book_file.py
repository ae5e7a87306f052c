"""Writes plans in the format that `mastermind.engine.solver.book` reads."""

import struct

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver.book import labels
from mastermind.engine.solver.candidates import number_of

from .book_search import plans_for
from .plan import Plan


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
