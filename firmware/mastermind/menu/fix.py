"""Fixing any guess that was misheard or wrongly scored, while keeping the guesses after it."""

from mastermind.engine.rules import Line
from mastermind.play import Session
from mastermind.play.board import STATUS_WIDTH, BoardScreen
from mastermind.play.code_entry import CodeEntry
from mastermind.play.mode import Mode
from mastermind.ui import Canvas, one_line
from mastermind.ui.pages import Item, List, Question
from mastermind.ui.stepper import stepped
from mastermind.words import _


def start(session: Session, index: int) -> None:
    session.ui.push(Fix(session.mode, index))


class Fix(BoardScreen):
    """The player picks a guess on the board."""

    def __init__(self, mode: Mode, index: int) -> None:
        super().__init__(mode)
        self.index = index

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        self.highlight(canvas, self.index)
        lines = (_("Guess?"), "1← 2→", _("OK:fix"))
        self.draw_status(canvas, [one_line(line, STATUS_WIDTH) for line in lines])

    def press(self, key: str) -> None:
        if key in ("1", "2"):
            self.index = stepped(self.index, key, len(self.game.lines))
        elif key == "ok":
            parts = {
                "key pegs": Item(_("Key pegs"), self.retype_key_pegs),
                "guess": Item(_("The guess"), lambda: self.ui.replace(GuessEntry(self))),
            }
            items = [parts[name] for name in self.mode.fixes]
            self.ui.push(List(self.ui, _("What is wrong?"), items))
            if len(items) == 1:
                items[0].action()
        else:
            super().press(key)

    def retype_key_pegs(self) -> None:
        from mastermind.play.key_pegs import KeyPegs

        guess = self.game.lines[self.index].guess
        self.ui.replace(KeyPegs(self.mode, self.index, guess, self.confirm))

    def confirm(self, line: Line) -> None:
        """Asks first if the new line wins, since the guesses after it then have to go."""
        ui, game = self.ui, self.game

        def correct() -> None:
            ui.home()
            self.mode.correct(self.index, line)

        wins = line.guess == game.secret if game.secret else line.black == game.rules.rows
        if wins and self.index + 1 < len(game.lines):
            question = _("That guess would win. Drop the guesses after it?")
            ui.replace(Question(ui, question, correct, ui.pop))
        else:
            correct()


class GuessEntry(CodeEntry):
    """The guess must match the other player's board, whatever the rules say."""

    def __init__(self, fix: Fix) -> None:
        guess, black, white = fix.game.lines[fix.index]
        request = _("Type guess {number} as it should be.", number=fix.index + 1)
        super().__init__(fix.mode, request, lambda pegs: fix.confirm(Line(pegs, black, white)))
        self.x = fix.index
        self.offer(guess)

    def problem_with_peg(self, peg: str) -> str:
        return ""

    def submit(self, pegs: str) -> None:
        self.done(pegs)
