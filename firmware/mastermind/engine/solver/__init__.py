"""The codebreaker: the best guess from the book, or else a good one from a quick search."""

from ..rules import Code, Rules
from .book import look_up
from .candidates import BATCH, Candidates, Chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .candidates import Lines

# Work is counted in scores and not timed, so that a position gets the same hint on every machine.
WORK = 12_000
HURRIED_WORK = 24_000  # when the game is at stake
BIG_WORK = 160_000
GUESS = 64  # costs are in 64ths of a guess
WIN = 57  # what a guess saves by perhaps being the code; a whole guess proves slightly too much
# What a code adds to the cost by joining a group of 0, 1, 2... others. Being second in a group
# costs a whole guess, and each later place a little more.
PRICES = bytes([0] + [GUESS + 48 * k // (k + 12) for k in range(BATCH)])
# With two guesses left, each group is one game won, whatever its size.
HURRIED_PRICES = bytes([0] + [GUESS] * BATCH)


def hint(rules: Rules, lines: "Lines") -> tuple[Code, int, bool] | None:
    """A guess, how many codes still fit, and whether it is one of them. None if no code fits.

    A line is (guess, black, white), and its guess need not obey the rules. The hint always does,
    and is never a guess already played, unless that guess has won.
    """
    codes = Candidates(rules, lines)
    if not codes.count:
        return None
    guess = choose(codes)
    return guess, codes.count, guess in codes


def choose(codes: Candidates) -> Code:
    """The device's next guess. At least one code must fit."""
    guesses_left = codes.rules.guesses - codes.played
    if codes.count <= 2 or guesses_left <= 1:
        return codes.example()
    big = codes.rules.big()
    if guesses_left == 2:
        return search(codes, HURRIED_PRICES, 0, BIG_WORK if big else HURRIED_WORK)
    # A line that told nothing new does not change the position, so the book may still know it.
    guess = look_up(codes.rules, codes.telling)
    if guess and (guess in codes or not codes.rules.strict):
        return guess
    return search(codes, PRICES, WIN, BIG_WORK if big else WORK)


def search(codes: Candidates, prices: bytes, win: int, work: int) -> Code:
    """The guess that splits the codes most cheaply. One that could be the code saves `win`."""
    sample = codes.sample()
    chart = Chart(sample, prices)
    sample.count = min(sample.count, work // 2 // sample.count)  # as guesses, they get half of it
    best, cost = chart.cheapest(sample, 1 << 20)
    assert best
    # Then the probes: guesses that cannot be the code, and have to make up for it.
    cost -= win * chart.count // codes.count
    if cost > 0 and not codes.rules.strict:
        for probes in sample.deal_all():
            chart.work += 5 * (BATCH - probes.count)  # for dealing codes that the rules refuse
            probes.count = min(probes.count, max(work - chart.work, 0) // chart.count + 1)
            probe, cost = chart.cheapest(probes, cost)
            best = probe or best
            if cost == 0 or chart.work >= work:
                break
    return best
