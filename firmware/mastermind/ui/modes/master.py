"""Phone, as Code Master: your code is in view, you type the guesses, and the device scores."""

from mastermind.engine.rules import PEGS, score
from mastermind.ui.code_entry import CodeEntry
from mastermind.ui.pages import page
from mastermind.ui.phone import spell
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Line


class Mode(Board):
    first = ord("A")
    no_hint = "No hints: you\nknow the code."
    verdicts = ("Found\nin %d", "Not\nfound")
    correct = ("Guess",)  # what "fix a line" can change
    takes_back = True
    needs = ["pages", "ending"]

    def resume(self) -> None:
        def keep(code: str) -> None:
            self.game.secret = code
            self.ui.state.changed = True
            self.ui.show(self)

        title = "Make a\ncode.\n\nThen\ntype in\neach\nguess\nyou hear"
        self.ui.show(self if self.game.secret else CodeEntry(self.ui, self.game.rules, title, keep))

    def draw(self) -> None:
        super().draw()
        self.ui.column(self.game.secret.encode(), 14, 0)

    # The other board already has the guess, so this one takes it even if the rules would not.

    def press(self, key: str) -> None:
        if key in PEGS and not self.game.over():
            self.prompt(self.place(key))
        else:
            super().press(key)

    def submit(self) -> None:
        guess = self.pegs.decode()
        problem = self.game.problem_with(guess)
        if self.gap() >= 0 or not problem:
            super().submit()
        else:
            text = "That breaks the\nrules:\n%s.\n\nRow key: change" % problem.replace("\n", " ")
            keys: dict = {"ok": lambda: self.answer(guess)}
            for key in self.ui.keypad.keys[:4]:
                keys[key] = lambda key=key: (self.ui.show(self), self.press(key))
            page(self.ui, text, "OK: accept it", keys)

    def answer(self, guess: str) -> None:
        super().answer(guess)
        self.say(len(self.game.lines) - 1)

    def rewrite(self, index: int, line: "Line") -> None:
        """Follows the correction of a misheard guess."""
        lines, guess = self.game.lines, line[0]
        lines[index] = (guess,) + score(self.game.secret, guess)
        if guess == self.game.secret:
            del lines[index + 1 :]
        self.update()
        self.say(index)

    def say(self, index: int) -> None:
        guess, black, white = self.game.lines[index]
        text = spell(index + 1, guess) + "\n%d right place,\n%d wrong place." % (black, white)
        page(self.ui, text, "OK: go on", {"ok": self.resume}, "ending")
