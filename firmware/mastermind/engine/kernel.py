"""The codebreaker's one hot loop, which scores every code against a short table of others.

On a Pico, viper turns it into machine code. On a desktop the same lines run as plain Python.

The loop knows a code as two numbers, each with four bits for every peg, peg 1 on the right:

                  peg 6    5    4    3    2    1
    3632  places   0010 0000 0000 0101 1000 0000   a bit for each row that the peg is in
          amounts  0001 0000 0000 0011 0001 0000   a bit for each time that it is used

The bits that two codes share in `places` are their black key pegs. The bits that they share in
`amounts` are all their key pegs, black and white together.
"""

import sys

from .rules import PEGS, Code

# MicroPython's compiler knows these names already.
if sys.implementation.name != "micropython":
    from mastermind.desktop import micropython, ptr8, ptr16, ptr32

    const = int

_USED_TWICE = const(0x222222)  # in `amounts`, the second bit of every peg
_WIN = const(5)  # a black counts as this many whites, so that one number holds any key pegs
_GUESS = const(16)  # the cost of needing one more guess for one code
_SETUP = const(3)  # starting on a guess takes about as long as this many scores


def pack(code: Code, black: int = 0, white: int = 0) -> tuple[int, int]:
    """A table entry: places, with any key pegs stored above them, and amounts."""
    places = amounts = 0
    for row, peg in enumerate(code):
        bit = 1 << 4 * PEGS.index(peg)
        places |= bit << row
        amounts |= amounts + bit  # 0011 becomes 0111
    return (_WIN * black + white) << 24 | places, amounts


def unpack(places: int) -> Code:
    code = ""
    for row in range(4):
        for index, peg in enumerate(PEGS):
            if places >> (4 * index + row) & 1:
                code += peg
    return code


@micropython.viper
def sweep(
    rules: object,
    table: object,
    entries: int,
    blame: object,
    forgiving: bool,
    kept: object,
    allowance: int,
    bonus: int,
) -> int:
    """Score every code that the rules allow against the table, for one of two jobs."""
    entry = ptr32(table)
    blamed = ptr16(blame)
    keep = ptr32(kept)
    room = int(len(kept)) >> 3
    groups = bytearray(24)
    group = ptr8(groups)
    four_groups = ptr32(groups)
    pegs = int(rules.pegs)
    last_row = int(rules.rows) - 1
    banned = 0 if rules.repeats else _USED_TWICE
    win = _WIN * (last_row + 1)
    best = credit = 0
    best_cost = (entries - 1) * (2 * _GUESS + entries - 2) >> 1
    end = 2 * entries

    heads = pegs * pegs
    if last_row == 3:
        heads *= pegs
    for head in range(heads):
        head_places = head_amounts = 0
        rest = head
        for row in range(last_row):
            bit = 1 << 4 * (rest % pegs)
            rest //= pegs
            head_places |= bit << row
            head_amounts |= head_amounts + bit
        for peg in range(pegs):
            bit = 1 << 4 * peg
            places = head_places | bit << last_row
            amounts = head_amounts | head_amounts + bit
            if amounts & banned:
                continue
            if allowance:
                credit += allowance
                if credit < 0:
                    continue
                for i in range(6):
                    four_groups[i] = 0
            cost = i = 0
            missed = entries
            while i < end:
                key = 0
                shared = places & entry[i]
                while shared:
                    shared &= shared - 1
                    key += _WIN - 1
                shared = amounts & entry[i + 1]
                while shared:
                    shared &= shared - 1
                    key += 1
                if allowance:
                    size = group[key]
                    group[key] = size + 1
                    if size:
                        cost += _GUESS - 1 + size
                        if cost - bonus >= best_cost:
                            break
                elif key != entry[i] >> 24:
                    if missed < entries:
                        missed = entries + 1
                        break
                    missed = i >> 1
                    if not forgiving:
                        break
                i += 2
            if allowance:
                credit -= (i >> 1) + _SETUP
                if group[win]:
                    cost -= bonus
                if cost < best_cost:
                    best = places
                    best_cost = cost
            else:
                slot = blamed[missed]
                blamed[missed] = slot + 1
                if missed == entries:
                    best = places
                    if slot >= room:
                        slot = places % (slot + 1)
                    if slot < room:
                        keep[2 * slot] = places
                        keep[2 * slot + 1] = amounts
    return best
