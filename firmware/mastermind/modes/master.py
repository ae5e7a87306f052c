"""Phone, as Code Master: your code is in view, you type the guesses, and the device scores."""

from mastermind.engine.rules import Line, scored
from mastermind.modes._phone import Phone
from mastermind.play.code_entry import CodeEntry
from mastermind.play.names import ROWS, spell
from mastermind.ui import ROW_KEYS, Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _


class CodeMaster(Phone):
    title = N_("Master")
    memory = {
        "telling": 0,  # the number of the guess whose key pegs are to be read out
        "doubtful": "",  # a guess that breaks the rules, until it is accepted or changed
    }
    row_names = ROWS
    shows_code = True
    fixes = ("guess",)

    def waiting(self) -> str:
        return "" if self.game.over() else self.memory["doubtful"]

    def screen(self) -> Screen:
        game = self.game
        if game.given_up:
            return self.board
        if not game.secret:
            return CodeEntry(self, _("Make a code for your partner to find."), game.hide)
        if 1 <= self.memory["telling"] <= len(game.lines):
            return self.what_to_say(self.memory["telling"])
        return self.warning(self.waiting()) if self.waiting() else self.board

    # The other board already has the guess, so this one takes it even if the rules would not.

    def problem_with_peg(self, peg: str) -> str:
        return ""

    def problem_with(self, guess: str) -> str:
        return ""

    def play(self, guess: str) -> None:
        if self.game.problem_with(guess):
            self.memory["doubtful"] = guess
        else:
            self.accept(guess)

    def accept(self, guess: str) -> None:
        self.game.play(guess)
        self.memory.update(doubtful="", telling=len(self.game.lines))

    def warning(self, guess: str) -> Page:
        def change(row_key: str) -> None:
            self.memory["doubtful"] = ""
            self.board.offer(guess)
            self.board.press(row_key)

        keys: dict = {key: lambda key=key: change(key) for key in ROW_KEYS}
        keys["ok"] = lambda: self.accept(guess)
        text = super().problem_with(guess) + "\n\n" + _("A row key lets you change it.")
        return Page(self.ui, _("Breaks the rules"), text, _("OK: accept it"), keys)

    def what_to_say(self, number: int) -> Page:
        line = self.game.lines[number - 1]
        answer = _("{black} in right row\n{white} in wrong row", black=line.black, white=line.white)
        text = spell(line.guess) + "\n" + answer
        keys: dict = {"ok": lambda: self.memory.update(telling=0)}
        if self.game.rules.rows == 5:  # which leaves no room for the title
            return Page(self.ui, "", text, _("Say it, then OK"), keys)
        return Page(self.ui, _("Guess {number}. Say:", number=number), text, _("OK: go on"), keys)

    def correct(self, index: int, line: Line) -> None:
        self.game.correct(index, scored(self.game.secret, line.guess))
        self.memory.update(doubtful="", telling=index + 1)

    def undo(self) -> None:
        if not self.waiting():
            super().undo()
        self.memory.update(CodeMaster.memory)

    def goal(self) -> str:
        return _("Type the guess that you hear.")

    def result(self) -> str:
        return self.found_or_not()

    def at_stake(self) -> str:
        return _("Give up this game?") if self.game.secret and not self.game.over() else ""

    def why_no_hint(self) -> str:
        return _("There are no hints: you know the code.")
