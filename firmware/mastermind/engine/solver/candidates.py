"""The codes that still fit a game's guesses, and how another guess would split them."""

from array import array

from ..rules import PEGS, Code, Rules
from . import kernel

BATCH = 103  # codes are handled so many at a time: a prime, so that a sample falls in no pattern
STRETCH = 368  # and families so many at a time, which is all of Classic's

scores = array("H", bytes(2 * STRETCH))  # made once, since finding room takes as long as scoring


def number_of(code: Code) -> int:
    """The code as the kernel knows it."""
    number = 0
    for peg in reversed(code.encode()):
        number = number << 3 | peg - ord("1")
    return number


def code_of(number: int, rows: int) -> Code:
    return "".join([PEGS[number >> 3 * row & 7] for row in range(rows)])


class Candidates:
    """The codes that the rules allow and that fit these lines. `count` says how many they are."""

    def __init__(self, rules: Rules, lines: "Lines" = (), like: "Candidates | None" = None) -> None:
        """With `like`, it starts from a copy of those codes and not from every code."""
        self.rules = rules
        self.end = number_of(PEGS[rules.pegs - 1] * (rules.rows - 1)) + 1  # of the families in use
        if like:
            self.families, self.count = bytearray(like.families), like.count
            self.played, self.telling = like.played, list(like.telling)
        else:
            self.families, self.count = every_code(rules), rules.count()
            self.played = 0
            self.telling: list[tuple[Code, int, int]] = []  # the lines that ruled something out
        for line in lines:
            self.keep(*line)

    def keep(self, guess: Code, black: int, white: int) -> None:
        """Rules out the codes that would not give this guess these key pegs."""
        self.played += 1
        if not self.count or (guess, black, white) in self.telling:
            return
        before, self.count = self.count, 0
        last_peg, key = PEGS.index(guess[-1]), black + 8 * (black + white)
        for start, stop in self.scored(guess):
            self.count += kernel.sift(self.families, start, stop, scores, last_peg, key)
        if self.count < before:
            self.telling.append((guess, black, white))

    def after(self, lines: "Lines") -> "Candidates":
        """What these further lines would leave."""
        return Candidates(self.rules, lines, self)

    def __contains__(self, code: Code) -> bool:
        return bool(self.families[number_of(code[:-1])] >> PEGS.index(code[-1]) & 1)

    def example(self) -> Code:
        """The last code of the last family that has any. There must be one."""
        head, peg = len(self.families.rstrip(b"\0")) - 1, 0
        while self.families[head] >> peg + 1:
            peg += 1
        return code_of(head, self.rules.rows - 1) + PEGS[peg]

    def sample(self) -> "Batch":
        """All the codes, or an even share of them if they are too many for a batch."""
        batch, count = Batch(self.rules), min(self.count, BATCH)
        size, rows = len(self.families), self.rules.rows
        kernel.gather(self.families, batch.numbers, size, rows, count, self.count)
        batch.spell(count)
        return batch

    def scored(self, guess: Code) -> "Iterator[tuple[int, int]]":
        """Fills `scores` for one stretch of families after another, and says where each lies."""
        number = number_of(guess)
        for start in range(0, self.end, STRETCH):
            stop = min(start + STRETCH, self.end)
            kernel.score_families(self.families, start, stop, scores, number, self.rules.rows)
            yield start, stop


def every_code(rules: Rules) -> bytearray:
    """The families of all the codes that the rules allow."""
    families = bytearray(8 ** (rules.rows - 1))
    families[0] = (1 << rules.pegs) - 1
    view = memoryview(families)
    for row in range(rules.rows - 1):
        # Each peg in this row goes with all that the earlier rows can be.
        size = 8**row
        for peg in range(1, rules.pegs):
            view[peg * size : peg * size + size] = view[:size]
    if not rules.repeats:
        kernel.drop_repeats(families, len(families), rules.rows)
    return families


class Batch:
    """A few codes, spelled out for the kernel."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.numbers = array("H", bytes(2 * BATCH))
        self.facts = bytearray(kernel.SPELLING * BATCH)
        self.count = 0

    def spell(self, count: int) -> None:
        self.count = count
        kernel.spell(self.facts, self.numbers, self.rules.rows, count)

    def code(self, index: int) -> Code:
        return code_of(self.numbers[index], self.rules.rows)

    def deal_all(self) -> "Iterator[Batch]":
        """Refills itself, unspelled, until it has held every code that the rules allow."""
        rows, pegs, repeats, _ = self.rules.fields()
        total = pegs**rows
        # Steps of the golden ratio mix the codes well. Ending in 1, they land on each one once.
        step = total * 618 // 1000 // pegs * pegs + 1
        for first in range(0, total, BATCH):
            count = min(BATCH, total - first)
            self.count = kernel.deal(self.numbers, rows, pegs, repeats, first, step, count)
            yield self


class Chart:
    """A batch of codes, laid out so that guesses can be tried on them quickly."""

    def __init__(self, codes: Batch, prices: bytes) -> None:
        self.width = 40 if codes.rules.rows == 5 else kernel.NEVER + 1  # in facts
        self.words = bytearray((codes.count + 3) // 4 * 4 * self.width)
        self.groups = bytearray(kernel.KEYS) + prices
        self.count = codes.count
        self.work = 0  # done so far, in scores
        kernel.draw_chart(self.words, codes.facts, codes.rules.rows, codes.count, self.width)

    def cheapest(self, guesses: Batch, cost: int) -> tuple[Code | None, int]:
        """The guess that splits the codes best, and its cost, if any comes in under `cost`."""
        best = array("i", [cost, self.work])
        index = kernel.cheapest(
            self.words, self.groups, self.count, guesses.facts, guesses.count, best, self.width
        )
        cost, self.work = best
        return guesses.code(index) if index >= 0 else None, cost
