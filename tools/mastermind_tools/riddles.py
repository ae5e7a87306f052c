"""Makes riddles.bin again. The seed is fixed, because people write a riddle's number down."""

import random
import struct
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from mastermind.engine import riddle
from mastermind.engine.riddle import Step
from mastermind.engine.rules import Code, Line, scored
from mastermind_tools.cli import Parser, plainly
from mastermind_tools.codebreaking.reasoning import CODES, effort, family, fitting, solve
from mastermind_tools.output import Output, add_force

SEED = 1
MOST_ALIKE = 90  # riddles of one family that may have the same number of clues


def needed_clues(dice: random.Random, code: Code) -> list[Line]:
    """Random guesses until only the code fits, less every one that can be spared."""
    clues: list[Line] = []
    while fitting(clues).bit_count() > 1:
        guess = dice.choice(CODES)
        if guess != code:
            clues.append(scored(code, guess))
    for clue in list(clues):
        others = [it for it in clues if it is not clue]
        if fitting(others).bit_count() == 1:
            clues = others
    return clues


def shape(code: Code, clues: Sequence[Line]) -> str:
    """What stays the same when pegs are renamed, or rows or clues change places."""

    def part_played_by(peg: str) -> object:
        uses = [(clue.black, clue.white, clue.guess.count(peg)) for clue in clues]
        return code.count(peg), sorted(uses)

    return repr(sorted(repr(part_played_by(peg)) for peg in riddle.PEGS))


def pack(code: Code, clues: Sequence[Line], steps: Sequence[Step]) -> bytes:
    record = code.encode()
    for guess, black, white in clues:
        record += struct.pack(riddle.CLUE, guess.encode(), black, white)
    record = record.ljust(riddle.FIRST_STEP, b"\0")
    for kind, indexes, notes, detail in steps:
        record += struct.pack(riddle.STEP, kind, bytes(it + 1 for it in indexes), notes, detail)
    return record.ljust(riddle.SIZE, b"\0")


def riddles() -> Iterator[tuple[int, float, bytes]]:
    """Each riddle's family, effort and record, until every family is full."""
    dice, shapes = random.Random(SEED), set()
    in_family: Counter[int] = Counter()
    alike: Counter[tuple[int, int]] = Counter()
    while in_family.total() < riddle.COUNT:
        code = dice.choice(CODES)
        clues = needed_clues(dice, code)
        steps = solve(clues) if 2 <= len(clues) <= riddle.MOST_CLUES else None
        if not steps or len(steps) > riddle.MOST_STEPS or shape(code, clues) in shapes:
            continue
        kind = family(steps)
        if in_family[kind] < riddle.PER_LEVEL and alike[kind, len(clues)] < MOST_ALIKE:
            in_family[kind] += 1
            alike[kind, len(clues)] += 1
            shapes.add(shape(code, clues))
            yield kind, round(effort(steps), 6), pack(code, clues, steps)


def riddles_bin() -> bytes:
    _, efforts, records = zip(*sorted(riddles(), key=lambda found: found[0]), strict=True)
    ranking = sorted(range(1, riddle.COUNT + 1), key=lambda number: efforts[number - 1])
    return b"".join(records) + struct.pack(riddle.RANKING, *ranking)


def main(words: list[str]) -> int:
    parser = Parser(prog="python -m mastermind_tools.riddles")
    parser.add_argument("file", type=Path, help="where to write them, such as riddles.bin")
    add_force(parser)
    args = parser.parse_args(words)
    content = riddles_bin()
    Output(args.file, lambda old: old == content, args.force).write(content)
    print(f"Wrote {args.file}.")
    return 0


if __name__ == "__main__":
    sys.exit(plainly(main, sys.argv[1:]))
