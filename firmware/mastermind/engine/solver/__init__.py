"""The codebreaker: the best guess from the book, or else a good one from a quick search."""

from ..rules import PEGS, Code, Rules
from .candidates import BATCH, Candidates, Chart

BOOK = __file__.rpartition("__init__")[0] + "book.bin"
STRICT = 32  # more than the label of any shape

# Work is counted in scores and not timed, so that a position gets the same hint on every machine.
WORK = 12_000
HURRIED_WORK = 24_000  # when the game is at stake
BIG_WORK = 160_000
GUESS = 64  # costs are in 64ths of a guess
WIN = 57  # what a guess saves by perhaps being the code; a whole guess proves slightly too much
# What a code adds to the cost by joining a group of 0, 1, 2... others. Being second in a group
# costs a whole guess, and each later place a little more.
PRICES = bytes([0] + [GUESS + 48 * k // (k + 12) for k in range(BATCH)])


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
    if guesses_left == 2:  # each group is then one game won, whatever its size
        return search(codes, b"\0" + bytes([GUESS]) * BATCH, 0, BIG_WORK if big else HURRIED_WORK)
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
            probes.spell(min(probes.count, max(work - chart.work, 0) // chart.count + 1))
            probe, cost = chart.cheapest(probes, cost)
            best = probe or best
            if cost == 0 or chart.work >= work:
                break
    return best


def labels(rules: Rules, lines: "Lines") -> list[int]:
    """The way through the book: the rules, the opening's shape, then each line's key pegs."""
    way = [rules.rows << 5 | rules.pegs << 1 | rules.repeats]
    if lines:
        # Add up how often each row's peg is used: 1123 and 4456 both make 2 + 2 + 1 + 1.
        opening = lines[0][0]
        shape = sum(map(opening.count, opening))
        # Strict play has its own tree, except on a big board, where it borrows the usual one.
        way.append(shape + STRICT if rules.strict and not rules.big() else shape)
    for _, black, white in lines:
        way.append(black << 4 | white)
    return way


def look_up(rules: Rules, lines: "Lines") -> Code | None:
    """The best guess, or None if the game has left the book, a tree that stays in flash.

    A record has five bytes: a label, a guess (as the kernel's number), and the size of all the
    records that follow from it. Those come next in the file, so a reader can step in or jump over.
    """
    opening = lines[0][0] if lines else PEGS[: rules.rows]
    if lines and rules.problem_with(opening):
        return None
    # The book's openings have their commonest peg first. For its 1123 to stand for 5464, its
    # rows must mean the second, fourth, first and third, and its pegs 4, 5, 6, then the rest.
    rows = []
    for row, peg in enumerate(opening):
        rows.append((-opening.count(peg), peg, row))
    rows.sort()
    pegs = []
    for peg in [peg for _, peg, _ in rows] + list(PEGS):
        if peg not in pegs:
            pegs.append(peg)

    guess = list(opening)
    end = 1 << 24
    try:
        with open(BOOK, "rb") as book:
            for depth, label in enumerate(labels(rules, lines)):
                if depth > 1 and "".join(guess) != lines[depth - 2][0]:
                    return None
                while True:
                    record = book.read(5)
                    if len(record) < 5 or book.tell() > end:
                        return None
                    size = record[3] << 8 | record[4]
                    if record[0] == label:
                        break
                    book.seek(size, 1)
                end = book.tell() + size
                number = record[1] << 8 | record[2]
                for _, _, row in rows:
                    guess[row] = pegs[number & 7]
                    number >>= 3
    except OSError:
        return None  # installed without its book, the codebreaker still has its search
    return "".join(guess)
