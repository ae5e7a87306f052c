"""Finds a very good strategy on a board that is too big to search exactly.

Every guess is ranked by an estimate, the best few are played out in full, and the winner is kept,
at every level. Here a guess is its index in `all_codes`, and a code is its row in `replies`.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from mastermind.engine.rules import PEGS, Code, Rules

from .codes import all_codes
from .plan import Plan

Codes = NDArray[np.int64]
Replies = NDArray[np.uint8]  # for each code, what it answers to each guess
WIN = 0  # the reply that ends a game. The others are numbered from 1 to at most 20.
FEWER_GROUPS = 2  # a guess is ranked only if it is this close to making the most groups


@njit
def rank(replies: Replies, codes: Codes, costs: Codes) -> tuple[Codes, Codes]:
    """The guesses worth a thought, and for each the sum of `costs` over the sizes of its groups."""
    seen = np.zeros(replies.shape[1], np.uint32)
    for code in codes:
        row = replies[code]
        for guess in range(len(seen)):
            seen[guess] |= np.uint32(1) << row[guess]
    groups = np.zeros(len(seen), np.uint32)
    for reply in range(21):
        for guess in range(len(seen)):
            groups[guess] += seen[guess] >> np.uint32(reply) & np.uint32(1)
    slack = FEWER_GROUPS if len(codes) > 12 else 1
    guesses = np.nonzero(groups + slack >= groups.max())[0]
    sizes = np.zeros((len(guesses), 21), np.int16)
    for code in codes:
        row = replies[code]
        for index, guess in enumerate(guesses):
            sizes[index, row[guess]] += 1
    estimates = np.zeros(len(guesses), np.int64)
    for index in range(len(guesses)):
        for reply in range(WIN + 1, 21):
            estimates[index] += costs[sizes[index, reply]]
    return guesses, estimates


@njit
def perfect_guess(replies: Replies, codes: Codes, as_guess: Codes) -> int:
    """A guess that is one of the codes and tells all the others apart, or -1."""
    for guess in as_guess[codes]:
        seen = 0
        for code in codes:
            bit = 1 << replies[code, guess]
            if seen & bit:
                break
            seen |= bit
        else:
            return guess
    return -1


class WideSearch:
    """The search for one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.guesses = all_codes(rules)
        self.index = {code: number for number, code in enumerate(self.guesses)}
        # In thousandths of a guess: roughly what a group of each size costs to crack.
        sizes = np.arange(len(self.guesses) + 1)
        depth = np.log1p(np.maximum(sizes - 2, 0) / 5) * 1.75 / rules.rows
        self.costs = (1000 * (np.maximum(2 * sizes - 1, 0) + sizes * depth)).astype(np.int64)

    def best_plan(self, codes: list[Code], width: int) -> Plan:
        """The best way found to crack the codes, playing out `width` guesses in each position."""
        self.width = width
        self.row = {code: row for row, code in enumerate(codes)}
        self.as_guess = np.array([self.index[code] for code in codes])
        self.replies = self.replies_of(codes)
        self.known: dict[bytes, tuple[int, int]] = {}
        return self.plan(codes)

    def replies_of(self, codes: list[Code]) -> Replies:
        rows = self.rules.rows
        pegs = np.array([[PEGS.index(peg) for peg in code] for code in self.guesses], np.uint8).T
        amounts = np.array([(pegs == peg).sum(axis=0) for peg in range(len(PEGS))], np.uint8)
        pegs = np.ascontiguousarray(pegs)
        replies = np.empty((len(codes), len(self.guesses)), np.uint8)
        for row, code in zip(replies, map(self.index.get, codes), strict=True):
            wrong = (pegs != pegs[:, code, None]).sum(axis=0, dtype=np.uint8)
            shared = np.minimum(amounts, amounts[:, code, None]).sum(axis=0, dtype=np.uint8)
            row[:] = wrong * (wrong + 1) // 2 + rows - shared
        return replies

    def groups(self, codes: Codes, guess: int) -> list[Codes]:
        """What the guess may leave, the largest first."""
        replies = self.replies[codes, guess]
        found = [codes[replies == reply] for reply in sorted(set(replies.tolist()) - {WIN})]
        return sorted(found, key=len, reverse=True)

    def shortlist(self, codes: Codes) -> list[int]:
        """The best guesses by estimate. Equal estimates mostly mean one guess under two names."""
        guesses, estimates = rank(self.replies, codes, self.costs)
        _, firsts = np.unique(estimates, return_index=True)
        return guesses[firsts[: self.width]].tolist()

    def solve(self, codes: Codes) -> tuple[int, int]:
        """The guesses that these codes need between them, and the one to start with."""
        size = len(codes)
        if size <= 21 and (guess := perfect_guess(self.replies, codes, self.as_guess)) >= 0:
            return 2 * size - 1, guess
        name = codes.tobytes()
        if name not in self.known:
            best = (size * size + size, -1)
            for guess in self.shortlist(codes):
                groups = self.groups(codes, guess)
                # Start from the least that each group could cost, and give up once it is too much.
                total = size + sum(2 * len(group) - 1 for group in groups)
                for group in groups:
                    if total >= best[0] or len(group) == size:
                        break
                    total += self.solve(group)[0] - (2 * len(group) - 1)
                else:
                    best = min(best, (total, guess), key=lambda result: result[0])
            self.known[name] = best
        return self.known[name]

    def plan(self, codes: list[Code]) -> Plan:
        _, guess = self.solve(np.array([self.row[code] for code in codes]))
        return Plan.starting(self.guesses[guess], codes, self.plan)
