"""After a game: a line beside the secret, and which peg earned which key peg."""

from mastermind.engine.rules import score
from mastermind.ui.pages import page, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def start(ui: "Session", back: "Action") -> None:
    game = ui.board.game
    if not game.lines:
        page(ui, "No line was\nplayed.", "MENU: back", {"menu": back})
    elif game.secret:
        Explain(ui, game.secret, back).pick()
    else:
        from mastermind.ui import real_code

        found = game.lines[-1][0] if game.won() else ""
        real_code.start(ui, back, lambda code: Explain(ui, code, back).pick(), found)


def matches(secret: str, guess: str) -> list[int | None]:
    """For each guessed peg, the row of the hidden peg that answers for it, if one does."""
    rows = [row if peg == secret[row] else None for row, peg in enumerate(guess)]
    for row, peg in enumerate(guess):
        for hidden in range(len(secret)):
            if rows[row] is None and secret[hidden] == peg and hidden not in rows:
                rows[row] = hidden
    return rows


class Explain:
    def __init__(self, ui: "Session", secret: str, back: "Action") -> None:
        self.ui = ui
        self.secret = secret
        self.back = back
        self.guesses = [line[0] for line in ui.board.game.lines]
        # The right key pegs, whatever was typed. A line lost to the clock has none.
        self.lines = [(guess,) + score(secret, guess) for guess in self.guesses if guess[0] != "-"]
        self.left: list[int] = []

    def pick(self) -> None:
        from mastermind.ui.stepper import stepper

        def label(number: int) -> str:
            return "%d: %s" % (number, shown(self.ui, self.guesses[number - 1]))

        numbers = range(1, len(self.guesses) + 1)
        picker = stepper(self.ui, "Explain which\nline?", numbers, 1, self.line, self.back, label)
        picker.needs.append("review")

    def line(self, number: int) -> None:
        ui, secret, guess = self.ui, self.secret, self.guesses[number - 1]
        number_of_lines = len(self.guesses)
        keys = {
            "1": lambda: self.line(max(number - 1, 1)),
            "2": lambda: self.line(min(number + 1, number_of_lines)),
            "menu": self.back,
        }
        text = "Try Code %7s" % ("%d/%d" % (number, number_of_lines))
        if guess[0] == "-":
            page(ui, text + "\n\nThis line was\nlost to the\nclock.", "1< 2>", keys)
            return
        spare = ""
        for row, hidden in enumerate(matches(secret, guess)):
            if hidden == row:
                reason = shown(ui, "0") + " same row"
            elif hidden is not None:
                reason = shown(ui, "O") + " in row %d" % (hidden + 1)
            elif guess[row] in secret:
                reason, spare = "- used up", guess[row]
            else:
                reason = "- no match"
            text += "\n %s  %s %s" % (shown(ui, guess[row]), shown(ui, secret[row]), reason)
        text += "\nCodes left: %d" % self.codes_left(number)
        clash = self.clash(number)
        if clash:
            text += "\nCould not win."
        if clash or spare:
            keys["ok"] = lambda: self.why(number, spare, clash)
        page(ui, text, "1< 2>  OK: why" if "ok" in keys else "1< 2>", keys)

    def why(self, number: int, spare: str, clash: str) -> None:
        """A page for the repeated peg and a page for the clash, where there is one."""

        def then() -> None:
            self.why(number, "", clash) if spare and clash else self.line(number)

        if spare:
            times = ("once", "twice", "3 times")[self.secret.count(spare) - 1]
            text = "The code has %s\nonly %s.\nA hidden peg\ngives one key\npeg at most, so\n"
            text += "a spare %s\nearns none."
            text %= (shown(self.ui, spare), times, shown(self.ui, spare))
        else:
            text = (
                "This guess could\nnot have been\nthe code. It\n%s.\nIt can still be\na good probe."
                % clash
            )
        page(self.ui, text, "OK: go on", {"ok": then, "menu": then})

    def codes_left(self, number: int) -> int:
        if not self.left:
            from mastermind.engine.review import codes_left

            self.left = codes_left(self.ui.board.game.rules, self.lines)
        return self.left[sum(guess[0] != "-" for guess in self.guesses[:number]) - 1]

    def clash(self, number: int) -> str:
        """What had already ruled this guess out, if anything had."""
        guess = self.guesses[number - 1]
        if self.ui.board.game.rules.problem_with(guess):
            return "breaks a rule"
        for other, black, white in self.lines:
            earlier = self.guesses.index(other) + 1
            if earlier < number and score(guess, other) != (black, white):
                return "clashes\nwith try %d" % earlier
        return ""
