"""Words for the telephone, where the rows are A to D and the pegs are colours."""

COLOURS = ("orange", "green", "red", "purple", "blue", "yellow")
ROWS = "ABCD"


def spell(number: int, guess: str) -> str:
    text = "Guess %d. Say:" % number
    for row, peg in zip(ROWS.encode(), guess):
        text += "\n%c %s" % (row, COLOURS[int(peg) - 1])
    return text
