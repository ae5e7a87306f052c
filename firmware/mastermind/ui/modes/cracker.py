"""Phone, as Code Cracker: you guess, read the guess aloud, and type in the answer.

A guess that has been read aloud waits in `notes` for its answer, so that it cannot be lost.
"""

from mastermind.ui.typed import Typed


class Mode(Typed):
    first = ord("A")
    correct = ("Key pegs", "Guess")
    needs = ["pages", "phone", "key_pegs", "candidates", "review", "contradiction"]

    def resume(self) -> None:
        if self.game.notes and not self.game.over():
            from mastermind.ui.pages import page
            from mastermind.ui.phone import spell

            guess = str(self.game.notes[0])
            keys = {"ok": lambda: Typed.answer(self, guess)}
            page(self.ui, spell(self.at + 1, guess), "OK: type answer", keys, *self.needs)
        else:
            self.ui.show(self)

    def answer(self, guess: str) -> None:
        self.game.notes = [int(guess)]
        self.ui.state.changed = True
        self.resume()

    def undo(self) -> bool:
        if not self.game.notes or self.game.over():
            return False
        self.game.notes = []
        self.update()
        self.ui.show(self)
        return True
