"""Given the code that a person had in mind, finds the lines that they scored wrongly."""

from mastermind.engine.rules import score
from mastermind.ui.code_entry import CodeEntry
from mastermind.ui.pages import page, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(
    ui: "Session", back: "Action", then: "Callable[[str], object] | None" = None, code: str = ""
) -> None:
    """Asks for the code if need be, and shows each wrong line. Then calls `then`, or mends them."""
    board, lines = ui.board, ui.board.game.lines

    def pegs(black: int, white: int) -> str:
        return shown(ui, "0" * black + "O" * white) or "none"

    def review(code: str, first: int = 0) -> None:
        for index in range(first, len(lines)):
            guess, black, white = lines[index]
            right = score(code, guess)
            if right != (black, white):
                text = "Line %d is wrong.\n\nGuess  %s\nCode   %s\n\nTyped  %s\nRight  %s" % (
                    index + 1,
                    shown(ui, guess),
                    shown(ui, code),
                    pegs(black, white),
                    pegs(*right),
                )
                keys = {"ok": lambda after=index + 1: review(code, after), "menu": back}
                page(ui, text, "OK: go on" if then else "OK: put it right", keys)
                return
        (then or mend)(code)

    def mend(code: str) -> None:
        for index, line in enumerate(lines):
            lines[index] = (line[0],) + score(code, line[0])
            if line[0] == code:
                del lines[index + 1 :]
        board.update()
        board.resume()

    if code:
        review(code)
    else:
        ui.show(CodeEntry(ui, board.game.rules, "What\nwas the\nreal\ncode?", review, back))
