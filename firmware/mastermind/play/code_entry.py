"""A person types a whole code: one to hide, or the one that they had in mind all along."""

from mastermind.engine.rules import scored
from mastermind.play.board import Editor, in_words
from mastermind.play.mode import Mode
from mastermind.play.names import earned
from mastermind.ui import Canvas
from mastermind.ui.pages import Page
from mastermind.words import _


class CodeEntry(Editor):
    def __init__(self, mode: Mode, request: str, done: "Callable[[str], object]") -> None:
        super().__init__(mode)
        self.request = request
        self.done = done
        self.guiding = True

    def draw_words(self, canvas: Canvas) -> None:
        advice = ""
        if not (self.typed.is_empty() or self.typed.offered):
            advice = self.how_to_ok() if self.typed.guess() else self.how_to_hold()
        self.draw_sentence(canvas, advice or self.request)

    def submit(self, pegs: str) -> None:
        problem = in_words(self.game.rules.problem_with(pegs))
        if problem:
            self.say(problem)
        else:
            self.done(pegs)


def ask_for_real_code(mode: Mode, then: "Callable[[str], object]", footer: str) -> None:
    def done(code: str) -> None:
        mode.ui.pop()
        show_slips(mode, code, then, footer)

    mode.ui.push(CodeEntry(mode, _("What was the real code?"), done))


def show_slips(
    mode: Mode, code: str, then: "Callable[[str], object]", footer: str, first: int = 0
) -> None:
    """A page for each wrongly scored guess from this one on, and `then` after the last."""
    ui, lines, pegs = mode.ui, mode.game.lines, mode.session.pegs
    wrong = [at for at in range(first, len(lines)) if lines[at] != scored(code, lines[at].guess)]
    if not wrong:
        then(code)
        return
    index = wrong[0]

    def go_on() -> None:
        ui.pop()
        show_slips(mode, code, then, footer, index + 1)

    text = _(
        "Guess  {guess}\nCode   {code}\n\nTyped  {typed}\nRight  {right}",
        guess=pegs(lines[index].guess),
        code=pegs(code),
        typed=earned(lines[index]),
        right=earned(scored(code, lines[index].guess)),
    )
    ui.push(Page(ui, _("Slip in guess {number}", number=index + 1), text, footer, {"ok": go_on}))
