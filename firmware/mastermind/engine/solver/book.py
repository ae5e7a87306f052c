"""Looks a position up in `book.bin`, a tree of best guesses that stays in flash.

A record has five bytes: a label, a guess (as the kernel's number), and the size of all the
records that follow from it. Those come next in the file, so a reader can step in or jump over.
"""

from ..rules import PEGS, Code, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .candidates import Lines

PATH = __file__[: __file__.rfind("book")] + "book.bin"
STRICT = 32  # more than the label of any shape


def labels(rules: Rules, lines: "Lines") -> list[int]:
    """The way down the tree: the rules, the shape of the opening, then each line's key pegs."""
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
    """The best guess, or None if the game has left the book."""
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
        with open(PATH, "rb") as book:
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
