"""Types a line's guess or its key pegs again, while keeping the lines after it."""

from mastermind.ui.pages import choose, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action, Line
    from mastermind.ui.session import Session


def retype(ui: "Session", index: int, back: "Action") -> None:
    actions = {
        "Key pegs": lambda: retype_key_pegs(ui, index, back),
        "Guess": lambda: retype_guess(ui, index, back),
    }
    items = [(part, actions[part]) for part in ui.board.correct]  # type: ignore
    if len(items) == 1:
        items[0][1]()
    else:
        choose(ui, "What is wrong?", items, back)


def replace(ui: "Session", index: int, line: "Line", back: "Action") -> None:
    """Asks first if the new line wins, since the lines after it then have to go."""
    game = ui.board.game

    def rewrite() -> None:
        ui.board.rewrite(index, line)  # type: ignore

    wins = line[0] == game.secret if game.secret else line[1] == game.rules.rows
    if wins and index + 1 < len(game.lines):
        text = "That line would\nwin. Drop the\nlines after it?\n\n1 Yes\n2 No"
        page(ui, text, "MENU: back", {"1": rewrite, "2": back, "menu": back})
    else:
        rewrite()


def retype_key_pegs(ui: "Session", index: int, back: "Action") -> None:
    from mastermind.ui.key_pegs import KeyPegs

    guess = ui.board.game.lines[index][0]
    ui.show(KeyPegs(ui.board, index, guess, lambda line: replace(ui, index, line, back), back))


def retype_guess(ui: "Session", index: int, back: "Action") -> None:
    from mastermind.engine.rules import Rules
    from mastermind.ui.code_entry import CodeEntry

    guess, black, white = ui.board.game.lines[index]

    def done(guess: str) -> None:
        replace(ui, index, (guess, black, white), back)

    # It must match the other board, whatever the rules say.
    entry = CodeEntry(
        ui, Rules(len(guess), 6, True, 1), "Guess %d\nshould\nbe" % (index + 1), done, back
    )
    entry.clear(guess)
    ui.show(entry)
