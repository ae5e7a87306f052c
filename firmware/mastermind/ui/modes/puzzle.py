"""Numbered puzzles: the solo game, with a code that a number picks. The number is in `notes`."""

from mastermind.engine.game import Game
from mastermind.ui.play import Board


class Mode(Board):
    @staticmethod
    def accepts(game: Game) -> bool:
        return len(game.notes) == bool(game.secret)

    def resume(self) -> None:
        self.next = self.result
        if self.game.secret:
            self.no_hint = None
            self.closing = "%d\nOK..." % self.game.notes[0]
            self.ui.show(self)
        else:
            self.no_hint = "Type the puzzle\nnumber first."
            self.ask_number("")

    def prompt(self, text: str | None = None) -> None:
        super().prompt(text)
        if self.ui.cells[-5:] == b"     ":  # the last line is free, so a class can compare numbers
            self.ui.write(str(self.game.notes[0]), 11, 7)

    def ask_number(self, number: str, footer: str = "Peg keys type") -> None:
        from mastermind.ui.pages import page

        def then(typed: str) -> object:
            return lambda: self.ask_number(typed)

        keys: dict = {key: then((number + key)[:5]) for key in "123456"}
        for key in self.ui.keypad.keys[:4]:
            keys[key] = then(number[:-1])
        keys["ok"] = lambda: self.ask_number(number, "Needs 5 digits")
        if len(number) == 5:
            keys["ok"], footer = lambda: self.deal(number), "OK: play"
        text = "Puzzle number\n%s\n\n     %s\n\nRow key: erase" % (
            self.rules_name(),
            (number + ".....")[:5],
        )
        page(self.ui, text, footer, keys)

    def deal(self, number: str) -> None:
        from mastermind.engine.puzzle import puzzle_code

        self.game.notes = [int(number)]
        self.game.secret = puzzle_code(self.game.rules, number)
        self.ui.state.changed = True
        self.resume()

    def result(self) -> None:
        from mastermind.ui.pages import page

        game = self.game
        text = "Puzzle %d\n%s\n%d tries allowed\n\n%s\n%s" % (
            game.notes[0],
            self.rules_name(),
            game.rules.guesses,
            "Won in %d" % len(game.lines) if game.won() else "Not solved",
            "With hints" if game.helped else "No hints",
        )
        again = Mode(self.ui, Game(self.ui.state.rules, "puzzle"))
        page(self.ui, text, "OK: next puzzle", {"ok": again.start})

    def rules_name(self) -> str:
        rules = self.game.rules
        shape = "%dx%d%s" % (rules.rows, rules.pegs, "" if rules.repeats else " no repeats")
        return {"4x6": "Classic rules", "4x4 no repeats": "Beginner rules"}.get(shape, shape)
