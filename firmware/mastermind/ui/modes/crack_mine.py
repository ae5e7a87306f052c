"""Crack mine: you think of a code, the solver guesses, and you type in the key pegs."""

from mastermind.ui.typed import Typed

WELCOME = """Think of a code:
%d pegs, 1 to %d,
%s.
Write it down.

I guess, and you
give key pegs.
OK: ready"""


class Mode(Typed):
    no_hint = "No hints: the\ndevice is doing\nthe guessing."
    verdicts = ("Found\nin %d", "Not\nfound")
    needs = ["candidates", "book", "solver", "key_pegs"]
    fresh = True

    def resume(self) -> None:
        game = self.game
        fresh, self.fresh = self.fresh, False
        if game.over() or not (game.lines or (fresh and game.notes)):
            game.notes = []
            self.ui.show(self)
        elif not fresh:
            self.guess()
        elif game.notes:  # at power-on, the saved guess spares a search
            self.answer(str(game.notes[0]))
        else:  # no guess was waiting, as when no code fits
            self.check()

    def draw(self) -> None:
        rules = self.game.rules
        if self.game.lines or self.game.notes:
            super().draw()
        else:
            repeats = "repeats allowed" if rules.repeats else "no repeats"
            self.ui.write(WELCOME % (rules.rows, rules.pegs, repeats))

    def press(self, key: str) -> None:
        """The player fills no column, so this has only the welcome and the ending to answer."""
        if key == "menu" or self.game.over():
            super().press(key)
        elif key == "ok":
            self.guess()

    def guess(self) -> None:
        from mastermind.engine.solver import hint

        answer = hint(self.game.rules, self.game.lines)
        self.game.notes = [int(answer[0])] if answer else []
        self.ui.state.changed = True
        if answer:
            self.answer(answer[0])
        else:
            self.check()
