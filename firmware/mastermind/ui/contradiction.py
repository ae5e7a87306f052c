"""When no code fits the key pegs that were typed: which line is wrong, and how to mend it."""

from mastermind.ui.pages import notice, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def contradiction(ui: "Session") -> None:
    from mastermind.engine.review import suspects

    game = ui.board.game
    if not hasattr(ui.board, "correct"):  # only a maker's own copy gets here
        text = "No code fits!\n\nThe device gave\nthese key pegs,\nso its scoring\nhas a bug."
        notice(ui, text, ui.board.resume)
        return
    numbers = [str(index + 1) for index in suspects(game.rules, game.lines)]
    if numbers:
        listed = " or ".join(numbers) if len(numbers) <= 3 else " ".join(numbers)
        blame = "Check line\n" + listed if len(listed) <= 16 else "Any line could\nbe wrong."
    else:
        blame = "Two or more\nlines are wrong."

    def back() -> None:
        ui.show(screen)

    def correct() -> None:
        from .correct import start

        start(ui, back, int(numbers[0]) if numbers else 1)

    def real_code() -> None:
        from .real_code import start

        start(ui, back)

    text = "No code fits!\n" + blame + "\n\n1 Fix a line\n2 Give real code"
    keys = {"1": correct, "2": real_code}
    if game.mode == "cracker" or game.over():  # the solver itself has nothing left to guess
        text += "\n3 Go on anyway"
        keys["3"] = ui.board.resume
    screen = page(ui, text, "MENU, 2: undo", keys, "stepper", "code_entry")
