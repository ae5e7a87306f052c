"""Reads a riddle from `riddles.bin`, which stays in flash. docs/riddles.md describes them."""

import struct
from collections import namedtuple

from mastermind.engine.rules import Code, Line

PATH = __file__.rpartition("riddle")[0] + "riddles.bin"
LEVELS = 5
PER_LEVEL = 200
COUNT = LEVELS * PER_LEVEL

# The file has the riddles in the order of their numbers, and then those numbers, easiest first.
# A riddle is its code, six clues and ten steps, with zeros for those that it does not need.
MOST_CLUES, MOST_STEPS = 6, 10
CLUE, STEP = "<4sBB", "<B3sIB"
FIRST_STEP = 4 + 6 * MOST_CLUES
SIZE = FIRST_STEP + 9 * MOST_STEPS
RANKING = f"<{COUNT}H"

# A step has the indexes of the clues that it looks at, and the notes that it leaves. The detail of
# a trial is how many codes it tries. That of a fit has a bit for each way in which the others fail.
Step = namedtuple("Step", ("kind", "clues", "notes", "detail"))
GLANCE, FIT, TALLY, TRIAL = range(4)

# Notes say which pegs each row could still hold. They are a number, with a bit for each.
ROWS, PEGS = range(4), ("1", "2", "3", "4", "5", "6")
ONE_ROW = 63
BLANK_NOTES = (1 << 24) - 1

file = None  # once it is open, it stays so, since opening takes longer than reading
ranked: list[int] = []  # once it has been read


def read(start: int, size: int) -> bytes:
    global file
    file = file or open(PATH, "rb")  # noqa: SIM115
    file.seek(start)
    return file.read(size)


def note(row: int, peg: str) -> int:
    return 1 << 6 * row + int(peg) - 1


def pegs_in(notes: int, row: int) -> str:
    return "".join([PEGS[at] for at in range(6) if notes >> 6 * row + at & 1])


def in_any_row(notes: int) -> int:
    """The pegs that any row has, as the notes of row 0."""
    return (notes | notes >> 6 | notes >> 12 | notes >> 18) & ONE_ROW


def ranking() -> list[int]:
    """Every riddle's number, from the easiest to the hardest."""
    if not ranked:
        ranked.extend(struct.unpack(RANKING, read(COUNT * SIZE, 2 * COUNT)))
    return ranked


def place_of(number: int) -> int:
    return ranking().index(number)


def level_of(number: int) -> int:
    return place_of(number) // PER_LEVEL + 1


def numbers_of(level: int) -> list[int]:
    return ranking()[(level - 1) * PER_LEVEL : level * PER_LEVEL]


class Riddle:
    def __init__(self, number: int) -> None:
        self.record = read((number - 1) * SIZE, SIZE)
        self.number = number
        self.code: Code = self.record[:4].decode()
        self.unpacked: list[Step] = []
        self.clues = []
        for at in range(4, FIRST_STEP, 6):
            guess, black, white = struct.unpack_from(CLUE, self.record, at)
            if any(guess):
                self.clues.append(Line(guess.decode(), black, white))

    @property
    def steps(self) -> list[Step]:
        """They are unpacked when they are first wanted."""
        if not self.unpacked:
            for at in range(FIRST_STEP, SIZE, 9):
                kind, clues, notes, detail = struct.unpack_from(STEP, self.record, at)
                if notes:  # in the file, the clues count from 1
                    self.unpacked.append(Step(kind, [it - 1 for it in clues if it], notes, detail))
        return self.unpacked

    @property
    def level(self) -> int:
        return level_of(self.number)
