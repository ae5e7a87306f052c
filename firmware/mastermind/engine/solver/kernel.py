"""The codebreaker's hot loops. On a Pico, viper turns them into machine code, and on a desktop the
same lines run as plain Python. A ptr8 is a bytearray, and a ptr16 or ptr32 an array of wider
numbers. Viper keeps the first two arguments in registers, so the busiest come first.

Here pegs count from 0, and a code is a *number* with three bits for each row, the first row lowest.
An answer is a *key*: its blacks, plus 8 for each key peg of either colour.

A *family* is the codes that differ only in their last row. A set of codes is a bytearray of
families: the rows that a family shares are its index, and its byte has a bit for each last peg.

A code is *spelled* as ten facts, each numbered from 0 to 39. Five say where its pegs are, and five
say which pegs it has. Two codes earn a black for each of the first kind that they share, and a key
peg of either colour for each of the second.

    8 x row + peg     the peg is in that row
    8 x uses + peg    the peg is used more than that many times

A *chart* has a byte for each fact and each code, with 1 added for the first kind and 8 for the
second. Four codes lie side by side in a 32-bit word, so ten additions score all four.
"""

# pyright: reportPossiblyUnboundVariable=false, reportInvalidTypeForm=false

import sys

if sys.implementation.name != "micropython":
    from mastermind.viper import const, micropython, ptr8, ptr16, ptr32, uint

SPELLING = const(10)  # bytes to spell a code
KEYS = const(48)
NEVER = const(32)  # a fact about a fifth row, to fill up the spelling of a shorter code
_SETUP = const(15)  # getting a guess ready takes about as long as this many scores
_SCATTER = const(1597)  # steps of this size visit every family once, in a well mixed order


@micropython.viper
def drop_repeats(family: ptr8, size: int, rows: int):  # noqa: ANN201
    """Rules out every code that uses a peg twice."""
    for head in range(size):
        used = 0
        for row in range(rows - 1):
            bit = 1 << (head >> 3 * row & 7)
            used |= 255 if used & bit else bit
        family[head] &= 255 - used


@micropython.viper
def score_families(family: ptr8, head: int, stop: int, scores: ptr16, guess: int, rows: int):  # noqa: ANN201
    """Scores each family from `head` to `stop` once, for all of its codes.

    A score is the key earned by the shared rows, and above that a bit for each last peg that would
    earn one more key peg.
    """
    amounts = pegs = 0  # amounts has four bits for each peg, to count its uses in the guess
    for row in range(rows):
        amounts += 1 << 4 * (guess >> 3 * row & 7)
        pegs |= 1 << (guess >> 3 * row & 7)
    last = 3 * (rows - 1)
    start, lowest_bits = head, 0o1111 >> 12 - last
    while head < stop:
        if family[head]:
            # Mark the rows that differ, and add the marks up by multiplying.
            marks = head ^ guess
            marks = (marks | marks >> 1 | marks >> 2) & lowest_bits
            key = rows - 1 - (marks * 0o1111 >> 9 & 7)
            unmatched, earners = amounts, pegs
            for shift in range(0, last, 3):
                peg = head >> shift & 7
                if earners >> peg & 1:
                    key += 8
                    unmatched -= 1 << 4 * peg
                    if unmatched >> 4 * peg & 15 == 0:
                        earners -= 1 << peg
            scores[head - start] = earners << 8 | key
        head += 1


@micropython.viper
def sift(family: ptr8, head: int, stop: int, scores: ptr16, last_peg: int, key: int) -> int:
    """Rules out the codes of scored families that do not earn this key, and counts the rest."""
    start, left = head, 0
    while head < stop:
        alive = family[head]
        if alive:
            score = scores[head - start]
            owed = key - (score & 255)
            if owed | 9 != 9:  # more than the last row can make up
                alive = 0
            else:
                alive &= 1 << last_peg if owed & 1 else 255 - (1 << last_peg)
                alive &= score >> 8 if owed & 8 else 255 - (score >> 8)
            family[head] = alive
            while alive:
                alive &= alive - 1
                left += 1
        head += 1
    return left


@micropython.viper
def gather(family: ptr8, number: ptr16, size: int, rows: int, room: int, among: int):  # noqa: ANN201
    """Lists `room` of the set's `among` codes, spread evenly through a mixed order."""
    listed = credit = 0
    for step in range(size):
        head = step * _SCATTER & size - 1
        alive = family[head]
        peg = 0
        while alive:
            if alive & 1:
                credit += room
                if credit >= among:
                    credit -= among
                    number[listed] = head | peg << 3 * (rows - 1)
                    listed += 1
            alive >>= 1
            peg += 1


@micropython.viper
def deal(
    number: ptr16, rows: int, pegs: int, repeats: bool, first: int, step: int, count: int
) -> int:
    """Lists so many codes, counting in steps in base `pegs`. Says how many the rules allowed."""
    listed = 0
    for turn in range(first, first + count):
        digits = turn * step
        code = used = twice = 0
        for _ in range(rows):
            rest = digits // pegs
            peg = digits - rest * pegs
            digits = rest
            code = code << 3 | peg
            twice |= used >> peg & 1
            used |= 1 << peg
        if repeats or not twice:
            number[listed] = code
            listed += 1
    return listed


@micropython.viper
def spell(fact: ptr8, number: ptr16, rows: int, count: int):  # noqa: ANN201
    """Writes out the facts of so many codes."""
    at = 0
    for index in range(count):
        pegs = number[index]
        uses = 0  # four bits for each peg
        for row in range(5):
            if row < rows:
                peg = pegs & 7
                fact[at] = 8 * row + peg
                fact[at + 5] = 8 * (uses >> 4 * peg & 15) + peg
                uses += 1 << 4 * peg
                pegs >>= 3
            else:
                fact[at] = fact[at + 5] = NEVER
            at += 1
        at += 5


@micropython.viper
def draw_chart(word: ptr32, fact: ptr8, rows: int, count: int, width: int):  # noqa: ANN201
    """Charts so many spelled codes, in a bytearray of zeros that has `width` facts for each."""
    word = ptr32(word)
    for index in range(count):
        corner = (index >> 2) * width
        one = 1 << 8 * (index & 3)
        for row in range(rows):
            word[corner + fact[SPELLING * index + row]] += one
            word[corner + fact[SPELLING * index + row + 5]] += 8 * one
        for peg in range(8):
            word[corner + peg] += one  # 1 on every key, so that 0 can mean no code


@micropython.viper
def cheapest(
    word: ptr32, group: ptr8, codes: int, fact: ptr8, count: int, best: ptr32, width: int
) -> int:
    """Which of so many spelled guesses splits the charted codes most cheaply, or -1.

    `group` has a byte for each key, and then the prices of joining a group of 0, 1, 2... codes.
    A key's byte is the index of its group's next price. best[0] is the cost to beat, and best[1]
    adds up the work done.
    """
    chart = ptr32(word)
    four = ptr32(group)
    empty = KEYS * 0x01010101
    words = codes + 3 >> 2
    stride = 4 * width
    chosen = -1
    for index in range(count):
        at = SPELLING * index
        a, b, c = fact[at], fact[at + 1], fact[at + 2]
        d, e = fact[at + 3], fact[at + 4]
        f, g, h = fact[at + 5], fact[at + 6], fact[at + 7]
        i, j = fact[at + 8], fact[at + 9]
        four[0] = four[1] = four[2] = four[3] = four[4] = four[5] = empty
        four[6] = four[7] = four[8] = four[9] = four[10] = four[11] = empty
        spare = best[0]
        word, left = chart, words
        while left:
            keys = (word[a] + word[b] + word[c] + word[d] + word[e]) & 0x07070707
            keys = (word[f] + word[g] + word[h] + word[i] + word[j]) & 0x38383838 | keys
            while keys:
                price = group[keys & 255]
                group[keys & 255] = price + 1
                spare -= group[price]
                keys >>= 8
            word = ptr32(uint(word) + stride)  # on to the next four codes
            left -= 1
            if spare <= 0:
                break
        best[1] += 4 * (words - left) + _SETUP
        if spare > 0:
            chosen = index
            best[0] -= spare
    return chosen
