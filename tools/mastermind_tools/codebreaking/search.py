"""Finds the strategy that needs the fewest guesses in total, by branch and bound.

Here a code is its index in `all_codes`, and a set of codes is an int with a bit for each.
The cost of a set is the number of guesses that its codes need between them.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from mastermind.engine.rules import PEGS, Code, Rules

from .codes import all_codes
from .plan import Plan

IMPOSSIBLE = 1 << 20
Symmetries = NDArray[np.int16]


@cache
def least_costs(branches: int, guesses: int, largest: int) -> NDArray[np.int64]:
    """By size of set, the cost if every guess won for one code and had `branches` other replies."""
    costs = [0]
    for turn in range(guesses):
        for _ in range(min(branches**turn, largest + 1 - len(costs))):
            costs.append(costs[-1] + turn + 1)
    return np.array(costs + [IMPOSSIBLE] * (largest + 1 - len(costs)))


def as_set(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


@dataclass(slots=True)
class Known:
    """A set costs at least `cost`. Once `guess` is filled in, that guess achieves it."""

    cost: int
    guess: int | None = None


class Search:
    """The search for one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.codes = all_codes(rules)
        self.index = {code: number for number, code in enumerate(self.codes)}
        self.pegs = np.array([[PEGS.index(peg) for peg in code] for code in self.codes])
        amounts = (self.pegs[:, :, None] == np.arange(rules.pegs)).sum(axis=1)
        black = (self.pegs[:, None] == self.pegs).sum(axis=2)
        shared = np.minimum(amounts[:, None], amounts).sum(axis=2)
        # Number the replies from 0. A win comes last.
        kinds, replies = np.unique(black * 5 + shared, return_inverse=True)
        self.win = len(kinds) - 1
        self.replies = replies.reshape(black.shape)
        # A bit for each reply, so that OR finds which of them a guess can get. A win has none.
        self.reply_bits = np.where(self.replies == self.win, 0, 1 << self.replies).astype(np.uint16)
        self.groups = [[as_set(row == reply) for reply in range(self.win)] for row in self.replies]
        self.known: dict[tuple[int, int], Known] = {}

    def best_plan(
        self, played: list[Code], codes: list[Code], guesses: int, under: int = IMPOSSIBLE
    ) -> Plan | None:
        """The cheapest way to crack the codes that `played` left, within so many more guesses.

        None if there is no way that costs less than `under`.
        """
        self.known = {}  # so that the answer never depends on what was searched before
        wanted = self.set_of(codes)
        if self.cost(wanted, guesses, under, self.symmetries(played)) >= under:
            return None
        return self.plan(codes, guesses)

    def set_of(self, codes: list[Code]) -> int:
        return sum(1 << self.index[code] for code in codes)

    def members(self, codes: int) -> NDArray[np.intp]:
        packed = np.frombuffer(codes.to_bytes(len(self.codes) // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").view(np.bool_).nonzero()[0]

    def symmetries(self, played: list[Code]) -> Symmetries:
        """Each renaming of rows and pegs that leaves these guesses alone, as where codes go."""
        fixed = self.pegs[[self.index[guess] for guess in played]]
        weights = self.rules.pegs ** np.arange(self.rules.rows)
        number = np.zeros(self.rules.pegs**self.rules.rows, np.int16)
        number[self.pegs @ weights] = np.arange(len(self.codes))
        renamings = np.array(list(permutations(range(self.rules.pegs))))
        found = []
        for rows in permutations(range(self.rules.rows)):
            harmless = (renamings[:, fixed[:, rows]] == fixed).all(axis=(1, 2))
            found.append(number[renamings[harmless][:, self.pegs[:, rows]] @ weights])
        return np.concatenate(found)

    def bounds(self, codes: int, guesses: int) -> NDArray[np.int64]:
        """For each guess, a cost that the set cannot beat if that guess is played next."""
        members = self.members(codes)
        size = len(members)
        parts = np.bitwise_count(np.bitwise_or.reduce(self.reply_bits[members])).astype(np.int64)
        branches = int(parts.max())
        if guesses == 2 or size <= 2 * branches:
            # The quick way: one code of each group takes two guesses, and the others three.
            parts[members] += 1
            bounds = 3 * size - parts
            bounds[members] -= 1
            if guesses == 2:
                bounds[parts < size] = IMPOSSIBLE
            return bounds
        width = self.win + 1
        cells = self.replies[members] + np.arange(len(self.codes)) * width
        sizes = np.bincount(cells.ravel(), minlength=len(self.codes) * width).reshape(-1, width)
        return size + least_costs(branches, guesses - 1, size)[sizes[:, :-1]].sum(axis=1)

    def first_look(self, codes: int, guesses: int) -> Known:
        """What is known of a set so far, after looking one guess ahead if it is new."""
        known = self.known.get((codes, guesses))
        if known is None:
            size = codes.bit_count()
            if guesses < min(size, 2):
                known = Known(IMPOSSIBLE)
            elif size <= 2:
                known = Known(2 * size - 1, codes.bit_length() - 1)
            else:
                bounds = self.bounds(codes, guesses)
                known = Known(int(bounds.min()))
            self.known[codes, guesses] = known
        return known

    def cost(self, codes: int, guesses: int, under: int, symmetries: Symmetries) -> int:
        """The least cost of the set, or some number from `under` upwards if it is that high."""
        known = self.first_look(codes, guesses)
        if known.guess is not None or known.cost >= under:
            return known.cost
        size, bounds = codes.bit_count(), self.bounds(codes, guesses)
        shortlist = (bounds < under).nonzero()[0]
        if self.rules.strict:
            shortlist = np.intersect1d(shortlist, self.members(codes))
        if len(symmetries) > 1:
            shortlist = shortlist[symmetries[:, shortlist].min(axis=0) == shortlist]
        # Between equal bounds, a guess that could be the code goes first.
        order = 2 * bounds
        order[self.members(codes)] -= 1
        tried = {frozenset([codes])}  # a guess that tells nothing is never worth trying
        for guess in shortlist[np.argsort(order[shortlist], kind="stable")].tolist():
            if bounds[guess] >= under or known.cost >= under:
                break
            groups = frozenset(part for group in self.groups[guess] if (part := codes & group))
            if groups not in tried:
                tried.add(groups)
                cost = size + self.cost_after(guess, groups, guesses - 1, under - size, symmetries)
                if cost < under:
                    under, known.guess = cost, guess
        known.cost = under
        return under

    def cost_after(
        self, guess: int, groups: frozenset[int], guesses: int, under: int, symmetries: Symmetries
    ) -> int:
        """As `cost`, for the groups a guess leaves. Estimates rise until exact or too high."""
        largest_first = sorted(groups, key=lambda group: (-group.bit_count(), group))
        total = sum(2 * group.bit_count() - 1 for group in groups)
        for group in largest_first:
            total += self.first_look(group, guesses).cost - (2 * group.bit_count() - 1)
            if total >= under:
                return total
        if len(symmetries) > 1:
            symmetries = symmetries[symmetries[:, guess] == guess]
        for group in largest_first:
            total -= self.first_look(group, guesses).cost
            total += self.cost(group, guesses, under - total, symmetries)
            if total >= under:
                break
        return total

    def plan(self, codes: list[Code], guesses: int) -> Plan:
        """Read the strategy for a solved set out of what is known."""
        number = self.first_look(self.set_of(codes), guesses).guess
        assert number is not None
        return Plan.starting(self.codes[number], codes, lambda left: self.plan(left, guesses - 1))
