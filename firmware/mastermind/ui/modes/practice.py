"""Practice: the solo game, with a guide that speaks before the first line and after each one."""

from mastermind.ui.pages import page, shown
from mastermind.ui.play import Board

# What the guide teaches next, by the number of lines played.
TIPS = (
    "Practice\n\nFind the hidden\ncode of {0} pegs.\nPress {0} peg keys\n(1 to {1}), then\nOK to guess.",
    "To fix a peg,\npress its row\nkey. A ? shows.\nThen press the\npeg you want.",
    "OK on an empty\ncolumn copies\nyour last guess.\nThen change one\npeg, and see\nwhat happens.",
    "Stuck? MENU, 1\ngives a hint.\nMENU, 2 takes a\nline back.",
)


class Mode(Board):
    def can_take_back(self) -> bool:
        return not self.game.over()

    def resume(self) -> None:
        super().resume()
        if not self.game.lines and not self.game.over():
            self.teach()

    def answer(self, guess: str) -> None:
        super().answer(guess)
        _, black, white = self.game.lines[-1]
        ui = self.ui
        text = (
            "%s earned %s\n%d %s: right peg,\n     right row.\n%d %s: right peg,\n     wrong row.\n"
        )
        text %= (
            shown(ui, guess),
            shown(ui, "0" * black + "O" * white) or "none",
            black,
            shown(ui, "0"),
            white,
            shown(ui, "O"),
        )
        if self.game.won():
            text += "\nThat is the code"
        else:
            text += "%d earned nothing\nRows: not told." % (len(guess) - black - white)
        page(ui, text, "OK: go on", {"ok": self.teach})

    def teach(self) -> None:
        game = self.game
        if game.over() or len(game.lines) >= len(TIPS):
            self.ui.show(self)
        else:
            text = TIPS[len(game.lines)].format(game.rules.rows, game.rules.pegs)
            page(self.ui, text, "OK: go on", {"ok": lambda: self.ui.show(self)})
