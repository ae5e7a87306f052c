"""Crack mine: you think of a code, the solver guesses, and you type in the key pegs."""

from mastermind.ui.typed import Typed


class Mode(Typed):
    no_hint = "No hints: the\ndevice is doing\nthe guessing."
    verdicts = ("Found\nin %d", "Not\nfound")
    needs = ("engine.candidates", "engine.book", "engine.solver")

    def resume(self) -> None:
        rules = self.game.rules
        if self.game.over():
            self.ui.show(self)
        elif self.game.lines:
            self.guess()
        else:
            from mastermind.ui.pages import page

            text = "Think of a code:\n%d pegs, 1 to %d,\n" % (rules.rows, rules.pegs)
            text += "repeats allowed." if rules.repeats else "no repeats."
            text += "\nWrite it down.\n\nI guess, and you\ngive key pegs."
            page(self.ui, text, "OK: ready", {"ok": self.guess})

    def guess(self) -> None:
        from mastermind.engine.solver import hint

        answer = hint(self.game.rules, self.game.lines)
        if answer:
            self.answer(answer[0])
        else:
            self.check()
