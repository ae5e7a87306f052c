"""A person types the key pegs of one guess."""

from mastermind.drivers import font
from mastermind.drivers.display import DOWN
from mastermind.engine.rules import Line
from mastermind.play.board import EMPTY, STATUS_WIDTH, BoardScreen
from mastermind.play.mode import Mode
from mastermind.ui import Canvas, one_line
from mastermind.words import _


class KeyPegs(BoardScreen):
    def __init__(
        self, mode: Mode, index: int, guess: str, done: "Callable[[Line], object]"
    ) -> None:
        super().__init__(mode)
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

    def submit(self) -> None:
        from mastermind.engine.solver.survey import codes_left

        line = self.line()
        if codes_left(self.game.rules, [line])[0]:
            self.done(line)
        elif line.black == len(self.guess) - 1 and line.white:
            self.ui.tell(
                _("That cannot be. If all the rest are ●, no wrong row is left for the ○.")
            )
        else:
            guess = self.mode.session.pegs(self.guess)
            self.ui.tell(_("That cannot be. No code gives {guess} those key pegs.", guess=guess))

    def can_undo(self) -> bool:
        return bool(self.typed)

    def undo(self) -> None:
        self.typed = ""

    def lines(self) -> list[Line]:
        lines = self.game.lines[:]
        lines[self.index : self.index + 1] = [self.line()]
        return lines

    def draw(self, canvas: Canvas) -> None:
        rows = len(self.guess)
        self.draw_board(canvas)
        self.highlight(canvas, self.index)
        if rows < 5:
            holes = font.cells(EMPTY * (rows - len(self.typed)))
            canvas.put(self.index, rows + len(self.typed), holes, DOWN)
            canvas.restyle(self.index, rows, 1, font.DIVIDER)
        if self.asked:
            self.draw_sentence(canvas, _("No key pegs? OK again."))
        elif not self.game.lines:
            guide = _("Tap, then OK:\n1 for each ●\n2 for each ○")
            self.draw_status(canvas, [one_line(it, self.room()[0]) for it in guide.split("\n")])
        else:  # on five rows, each key is level with its count
            keys = (_("OK: go"), "1 = ●", "2 = ○")
            self.draw_status(canvas, [one_line(it, STATUS_WIDTH) for it in keys])
