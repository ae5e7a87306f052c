"""Crack mine: you think of a code, the solver guesses, and you type in the key pegs."""

from mastermind.ui.typed import Typed


class Mode(Typed):
    no_hint = "No hints: the\ndevice is doing\nthe guessing."
    verdicts = ("Found\nin %d", "Not\nfound")
    needs = ("engine.candidates", "engine.book", "engine.solver")
    fresh = True

    def resume(self) -> None:
        rules, fresh, self.fresh = self.game.rules, self.fresh, False
        if self.game.over():
            self.ui.show(self)
        elif fresh and self.game.notes:  # at power-on, the saved guess spares a search
            self.answer(str(self.game.notes[0]))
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
        self.game.notes = [int(answer[0])] if answer else []
        self.ui.state.changed = True
        if answer:
            self.answer(answer[0])
        else:
            self.check()
