"""Words for the telephone, where the rows are A to D and the pegs are colours."""

COLOURS = ("orange", "green", "red", "purple", "blue", "yellow")
ROWS = "ABCD"


def spell(number: int, guess: str) -> str:
    places = [ROWS[row] + " " + COLOURS[int(peg) - 1] for row, peg in enumerate(guess)]
    return "Guess %d. Say:\n" % number + "\n".join(places)
