"""Words for the telephone, where the rows are A to D and the pegs are colours."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session

COLOURS = ("orange", "green", "red", "purple", "blue", "yellow")
ROWS = "ABCD"


def letter_rows(ui: "Session") -> None:
    ui.column(ROWS[: ui.state.game.rules.rows].encode(), 11, 0)


def spell(number: int, guess: str) -> str:
    places = [ROWS[row] + " " + COLOURS[int(peg) - 1] for row, peg in enumerate(guess)]
    return "Guess %d. Say:\n" % number + "\n".join(places)
