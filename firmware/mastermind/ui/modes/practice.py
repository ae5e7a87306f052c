"""Practice: the solo game, with a guide that speaks before the first line and after each one."""

from mastermind.ui.play import Board

# What the guide teaches next, by the number of lines played.
TIPS = (
    """Practice

Find the hidden
code of {0} pegs.
Press {0} peg keys
(1 to {1}), then
OK to guess.""",
    """To fix a peg,
press its row
key. A ? shows.
Then press the
peg you want.""",
    """OK on an empty
column copies
your last guess.
Then change one
peg, and see
what happens.""",
    """Stuck? MENU, 1
gives a hint.
MENU, 2 takes a
line back.""",
)
LINE = """%s earned %s
%s %s: right
 peg, right row.
%s %s: right
 peg, wrong row.
You are not told
which is which."""
COUNTS = ("No", "One", "Two", "Three", "Four")


class Mode(Board):
    needs = ["pages", "ending"]

    @property
    def takes_back(self) -> bool:
        return not self.game.over()

    def resume(self) -> None:
        super().resume()
        if not self.game.lines and not self.game.over():
            self.teach()

    def answer(self, guess: str) -> None:
        from mastermind.ui.pages import page, shown

        super().answer(guess)
        _, black, white = self.game.lines[-1]
        ui = self.ui
        pegs = shown(ui, "0" * black + "O" * white) or "none"
        counts = COUNTS[black], shown(ui, "0"), COUNTS[white], shown(ui, "O")
        text = LINE % ((shown(ui, guess), pegs) + counts)
        page(ui, text, "OK: go on", {"ok": self.teach})

    def teach(self) -> None:
        from mastermind.ui.pages import page

        game = self.game
        if game.over() or len(game.lines) >= len(TIPS):
            self.ui.show(self)
        else:
            text = TIPS[len(game.lines)].format(game.rules.rows, game.rules.pegs)
            page(self.ui, text, "OK: go on", {"ok": lambda: self.ui.show(self)})
