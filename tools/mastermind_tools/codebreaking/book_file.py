"""Writes plans in the format that `mastermind.engine.book` reads."""

import struct

from mastermind.engine.book import labels
from mastermind.engine.rules import Code, Rules

from .plan import Plan


def record(label: int, guess: Code, following: bytes) -> bytes:
    pegs = bytes.fromhex(guess.ljust(4, "0"))
    return struct.pack(">B2sH", label, pegs, len(following)) + following


def replies(rules: Rules, plan: Plan) -> bytes:
    """The records that follow from a guess, the likeliest first so that it is found soonest."""
    data = b""
    for pegs, following in sorted(plan.after.items(), key=lambda item: (-item[1].codes, item[0])):
        # With one or two codes left, the best guess is either of them: that needs no book.
        if following.codes > 2:
            label = labels(rules, [(plan.guess, *pegs)])[-1]
            data += record(label, following.guess, replies(rules, following))
    return data


def chapter(rules: Rules, plans: list[Plan]) -> bytes:
    """The book for one rule set, from a plan for each opening. The first is the device's own."""
    data = b""
    for plan in plans:
        _, shape, _ = labels(rules, [(plan.guess, 0, 0)])
        data += record(shape, plan.guess, replies(rules, plan))
    return record(labels(rules, [])[0], plans[0].guess, data)
