"""A person types the key pegs of one guess."""

from mastermind.engine.rules import Line
from mastermind.engine.solver.candidates import codes_left
from mastermind.ui.board_view import BoardView
from mastermind.ui.canvas import Canvas, Region
from mastermind.ui.looks import EMPTY
from mastermind.ui.screen import Screen
from mastermind.ui.text import Text, fit
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.modes import Mode


class KeyPegs(Screen):
    def __init__(
        self, mode: "Mode", index: int, guess: str, done: "Callable[[Line], object]"
    ) -> None:
        super().__init__(mode.ui)
        self.mode = mode
        self.view = BoardView(mode)
        self.index = index
        self.guess = guess
        self.done = done
        self.typed = ""  # in the order typed, so that erasing takes the latest
        self.asked = False  # whether OK has been pressed once on no key pegs

    def line(self) -> Line:
        return Line(self.guess, self.typed.count("●"), self.typed.count("○"))

    def press(self, key: str) -> None:
        if key == "menu":
            super().press(key)
            return
        asked, self.asked = self.asked, False
        if key == "ok" and (self.typed or asked):
            self.submit()
        elif key == "ok":
            self.asked = True
        elif key == "3":
            self.typed = self.typed[:-1]
        elif key not in ("1", "2"):
            self.ui.tell(
                _("Tap key 1 once for each ●, and key 2 once for each ○. Key 3 erases one.")
            )
        elif len(self.typed) == len(self.guess):
            self.ui.tell(_("There is one key peg for each row at most. Key 3 erases one."))
        else:
            self.typed += "●" if key == "1" else "○"
        if self.asked != asked:
            self.prepare()

    def submit(self) -> None:
        line = self.line()
        if codes_left(self.mode.game.rules, [line])[0]:
            self.done(line)
        elif line.black == len(self.guess) - 1 and line.white:
            self.ui.tell(
                _("That cannot be. If all the rest are ●, no wrong row is left for the ○.")
            )
        else:
            guess = self.ui.looks.pegs(self.guess)
            self.ui.tell(_("That cannot be. No code gives {guess} those key pegs.", guess=guess))

    def can_undo(self) -> bool:
        return bool(self.typed)

    def undo(self) -> None:
        self.typed = ""

    def prepare(self) -> None:
        regions = self.view.regions(max(self.index + 1, len(self.mode.game.lines)))
        if self.asked:
            self.words = fit((_("No key pegs? Press OK again."), _("None? OK again")), regions)
            return
        ways = (
            _("Tap 1 for each ●, 2 for each ○, then OK."),
            _("Tap 1 per ●\nTap 2 per ○\nthen OK"),
            _("1 adds ●\n2 adds ○\nthen OK"),
            _("1: ●\n2: ○\nOK"),
        )
        if self.view.as_counts:  # each key is level with its count
            ways = _("Tap, then OK:\nkey 1 per ●\nkey 2 per ○"), _("OK\n1: ●\n2: ○")
        self.words = Text(regions[0])
        if not (self.words.add(self.mode.label()) and self.words.add(ways)):
            self.words = fit(ways, regions)

    def draw(self, canvas: Canvas) -> None:
        line, rows = self.line(), len(self.guess)
        self.view.draw(canvas)
        self.view.draw_words(canvas, self.words)
        self.view.draw_line(canvas, self.index, line, EMPTY * (rows - len(self.typed)))
        canvas.mark(Region(self.index, 0, 1, rows))
