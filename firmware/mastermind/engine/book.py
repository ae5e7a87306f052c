"""Looks a position up in `book.bin`, a tree of best guesses that stays in flash.

Each record is a label (1 byte), a guess (2 bytes, one peg in each half) and the size of
everything that follows from it (2 bytes). Those records come next, so a reader can jump over them.
"""

from .rules import PEGS, Code, Rules

PATH = __file__[: __file__.rfind("book")] + "book.bin"


def labels(rules: Rules, lines: list[tuple[Code, int, int]]) -> list[int]:
    """The way down the tree: the rules, the shape of the opening, then each line's key pegs."""
    way = [rules.rows << 4 | rules.pegs << 1 | rules.repeats]
    if lines:
        # 1111, 1112, 1122, 1123 and 1234 give 16, 10, 8, 6 and 4.
        way.append(sum(map(lines[0][0].count, lines[0][0])))
    for _, black, white in lines:
        way.append(black << 4 | white)
    return way


def look_up(rules: Rules, lines: list[tuple[Code, int, int]]) -> Code | None:
    """The best guess, or None if the game has left the book. The opening must obey the rules."""
    # The book's openings have their commonest peg first, so its 1123 also stands for 5464:
    # its rows are then rows 2, 4, 1 and 3, and its pegs are 4, 5, 6, and then the rest.
    opening = lines[0][0] if lines else PEGS[: rules.rows]
    rows = sorted((-opening.count(peg), peg, row) for row, peg in enumerate(opening))
    pegs = ""
    for peg in [row[1] for row in rows] + list(PEGS):
        if peg not in pegs:
            pegs += peg

    guess = [""] * rules.rows
    end = 1
    with open(PATH, "rb") as book:
        end = book.seek(0, 2)
        at = 0
        for depth, label in enumerate(labels(rules, lines)):
            if depth > 1 and "".join(guess) != lines[depth - 2][0]:
                return None
            while True:
                if at >= end:
                    return None
                book.seek(at)
                record = book.read(5)
                at += 5
                size = record[3] << 8 | record[4]
                if record[0] == label:
                    break
                at += size
            end = at + size
            for row, peg in zip(rows, record[1:3].hex()):
                guess[row[2]] = pegs[int(peg) - 1]
    return "".join(guess)
