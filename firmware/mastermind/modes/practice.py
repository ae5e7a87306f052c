"""Practice: the solo game, with a guide that speaks before the first guess and after each one."""

from mastermind.engine.rules import Line
from mastermind.modes import Mode
from mastermind.ui import Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _

# What the guide teaches next, by the number of guesses played.
TIPS = (
    N_(
        "A code is hidden in {rows} rows. Fill each row with a peg key, 1 to {pegs}. "
        "Then press OK to guess."
    ),
    N_("To change a peg, press its row key. A ? shows. Then press the peg you want."),
    N_("OK on an empty column copies your last guess. Change one peg, and see what happens."),
    N_("Stuck? Press MENU. It has a hint, and Undo takes a guess back."),
)


class Practice(Mode):
    title = N_("Guide")
    memory = {"page": "tip"}  # the guide's page that is showing: "tip", "key pegs" or none
    takes_back = True

    def screen(self) -> Screen:
        game, page = self.game, self.memory["page"]
        if page == "key pegs" and game.lines and not game.given_up:
            line = game.lines[-1]
            title = _("You played {guess}", guess=self.session.pegs(line.guess))
            return self.guide(title, meaning_of(line), then="tip")
        if page == "tip" and len(game.lines) < len(TIPS) and not game.over():
            text = _(TIPS[len(game.lines)], rows=game.rules.rows, pegs=game.rules.pegs)
            return self.guide(_("Practice"), text, then="")
        return self.board

    def guide(self, title: str, text: str, then: str) -> Page:
        return Page(self.ui, title, text, _("OK: go on"), {"ok": lambda: self.turn_to(then)})

    def turn_to(self, page: str) -> None:
        self.memory["page"] = page

    def play(self, guess: str) -> None:
        super().play(guess)
        self.turn_to("key pegs")

    def hint(self) -> None:
        self.turn_to("")
        super().hint()

    def can_undo(self) -> bool:
        return super().can_undo() and not self.game.over()

    def undo(self) -> None:
        super().undo()
        self.turn_to("" if self.game.lines else "tip")


def meaning_of(line: Line) -> str:
    black, white = "●" * line.black, "○" * line.white
    sentences = []
    if line.black == 1:
        sentences.append(_("● means one peg is right, and in the right row."))
    elif line.black:
        sentences.append(
            _("{pegs} means {count} right pegs in the right rows.", pegs=black, count=line.black)
        )
    if line.white == 1:
        sentences.append(_("○ means one peg is right, but in a wrong row."))
    elif line.white:
        sentences.append(
            _("{pegs} means {count} right pegs in wrong rows.", pegs=white, count=line.white)
        )
    return "\n".join(sentences) or _("It earned no key pegs, so none of these pegs is in the code.")
