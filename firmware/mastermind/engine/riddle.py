"""Reads a riddle from `riddles.bin`, which stays in flash. docs/riddles.md describes them."""

import struct
from collections import namedtuple

from mastermind.engine.rules import Code, scored

PATH = __file__.rpartition("riddle")[0] + "riddles.bin"
LEVELS = 5
PER_LEVEL = 200
COUNT = LEVELS * PER_LEVEL

# The file has the riddles in the order of their numbers, and then those numbers, easiest first.
# A riddle is its code, six guesses and ten steps, with zeros for those that it does not need.
MOST_CLUES, MOST_STEPS = 6, 10
LAYOUT = "<7H" + "BHIB" * MOST_STEPS
SIZE = struct.calcsize(LAYOUT)
RANKING = f"<{COUNT}H"

# A step has the indexes of the clues that it looks at, and the notes that it leaves. The detail of
# a trial is how many codes it tries. That of a fit has a bit for each way in which the others fail.
Step = namedtuple("Step", ("kind", "clues", "notes", "detail"))
GLANCE, FIT, TALLY, TRIAL = range(4)

# Notes say which pegs each row could still hold. They are a number, with a bit for each.
ROWS, PEGS = range(4), "123456"
BLANK_NOTES = (1 << 24) - 1

# Both are slow to make on a Pico, so they are kept.
spelt: dict[int, str] = {}
ranked: list[int] = []


def note(row: int, peg: str) -> int:
    return 1 << 6 * row + int(peg) - 1


def pegs_in(notes: int, row: int) -> str:
    bits = notes >> 6 * row & 63
    if bits not in spelt:
        spelt[bits] = "".join([peg for bit, peg in enumerate(PEGS) if bits >> bit & 1])
    return spelt[bits]


def ranking() -> list[int]:
    """Every riddle's number, from the easiest to the hardest."""
    if not ranked:
        with open(PATH, "rb") as file:
            file.seek(COUNT * SIZE)
            ranked.extend(struct.unpack(RANKING, file.read(2 * COUNT)))
    return ranked


def level_of(number: int) -> int:
    return ranking().index(number) // PER_LEVEL + 1


def numbers_of(level: int) -> list[int]:
    return ranking()[(level - 1) * PER_LEVEL : level * PER_LEVEL]


class Riddle:
    def __init__(self, number: int) -> None:
        with open(PATH, "rb") as file:
            file.seek((number - 1) * SIZE)
            fields = struct.unpack(LAYOUT, file.read(SIZE))
        self.number = number
        self.code: Code = str(fields[0])
        self.clues = [scored(self.code, str(it)) for it in fields[1 : 1 + MOST_CLUES] if it]
        self.steps = []
        for at in range(1 + MOST_CLUES, len(fields), 4):
            kind, clues, notes, detail = fields[at : at + 4]
            if clues:  # a digit for each, counting from 1
                self.steps.append(Step(kind, [int(it) - 1 for it in str(clues)], notes, detail))

    @property
    def level(self) -> int:
        return level_of(self.number)
