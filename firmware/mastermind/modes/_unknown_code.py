"""What the modes share in which the device does not know the code, and a person gives key pegs."""

from mastermind.engine.rules import Line, scored
from mastermind.modes import Mode
from mastermind.ui.screen import Screen


class UnknownCode(Mode):
    takes_back = True
    fixes: tuple[str, ...] = ("key pegs",)
    memory = {
        "waiting": "",  # the guess that is waiting for its key pegs
        "anyway": False,  # the player has chosen to go on, although no code fits
    }

    def accepts(self) -> bool:
        game, waiting = self.game, self.game.memory["waiting"]
        return (waiting == "" or game.rules.is_code(waiting)) and game.lines == game.clues()

    def start(self) -> None:
        """Only a person knows the code."""

    def screen(self) -> Screen:
        game = self.game
        if not (game.given_up or game.memory["anyway"] or self.some_code_fits()):
            from mastermind.ui.contradiction import Contradiction

            go_on = self.go_on_anyway if self.can_go_on() else None
            return Contradiction(self.ui, self.correct_all, go_on)
        if game.memory["waiting"] and not game.over():
            return self.ask_for_key_pegs(game.memory["waiting"])
        return self.board

    def some_code_fits(self) -> bool:
        if not self.game.lines:
            return True
        from mastermind.engine.solver.candidates import codes_left

        return codes_left(self.game.rules, self.game.lines)[-1] > 0

    def can_go_on(self) -> bool:
        return self.game.over() or not self.game.rules.strict  # which would refuse every guess

    def go_on_anyway(self) -> None:
        self.game.memory["anyway"] = True

    def no_code_fits(self) -> None:
        self.game.memory["anyway"] = False

    def ask_for_key_pegs(self, guess: str) -> Screen:
        from mastermind.ui.key_pegs import KeyPegs

        return KeyPegs(self, len(self.game.lines), guess, self.answer)

    def answer(self, line: Line) -> None:
        self.game.add(line)
        self.game.memory["waiting"] = ""
        self.reconsider()

    def correct(self, index: int, line: Line) -> None:
        super().correct(index, line)
        self.reconsider()

    def correct_all(self, code: str) -> None:
        """Gives every guess the key pegs that this code would."""
        index = 0
        while index < len(self.game.lines):  # which get fewer, if one of them is the code
            self.game.correct(index, scored(code, self.game.lines[index].guess))
            index += 1
        self.reconsider()

    def reconsider(self) -> None:
        """The lines have changed."""
        self.game.memory["anyway"] = False
