"""Pencil marks: the pegs that each row could still hold, beside the guesses."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS
from mastermind.engine.rules import PEGS, Line
from mastermind.play import Session
from mastermind.play.board import HELD, BoardScreen
from mastermind.ui import ROW_KEYS, Canvas, fitted
from mastermind.words import _


def start(session: Session) -> None:
    session.ui.home()
    session.ui.push(Notes(session.mode))


class Notes(BoardScreen):
    """The game remembers the marks as one number, with a bit for each that is crossed out."""

    picked: int | None = None  # the row that the peg keys change. None means every row.
    before = 0  # the marks before the latest key

    def crossed(self) -> int:
        return self.game.memory.get("_crossed", 0)

    def press(self, key: str) -> None:
        rows = self.game.rules.rows
        if key in ROW_KEYS:
            row = ROW_KEYS.index(key)
            if row == 3 and rows == 5 and self.picked in (3, 4):  # as on the board
                row = 4
            self.picked = row if row != self.picked and row < rows else None
        elif key in PEGS:
            self.before = self.crossed()
            self.toggle(key)
        else:
            self.ui.home()

    def hold(self, key: str) -> None:
        if key in HELD and HELD[key] in PEGS[: self.game.rules.pegs]:
            self.toggle(HELD[key])

    def toggle(self, peg: str) -> None:
        """Crosses the peg out, or restores it if it is crossed out in all the picked rows."""
        rows = range(self.game.rules.rows) if self.picked is None else [self.picked]
        bits = sum([1 << 8 * row + PEGS.index(peg) for row in rows])
        after = self.before | bits
        self.game.remember("_crossed", after - bits if after == self.before else after)

    def lines(self) -> list[Line]:
        """With eight pegs, only the last seven guesses have room."""
        return self.game.lines[self.game.rules.pegs + 1 - COLUMNS :]

    def draw(self, canvas: Canvas) -> None:
        rules, crossed = self.game.rules, self.crossed()
        self.draw_guesses(canvas)
        left = COLUMNS - rules.pegs
        pegs, gone = font.cells(self.mode.session.pegs(PEGS[: rules.pegs])), font.cell("·")
        for row in range(rules.rows):
            marks = crossed >> 8 * row & 255
            cells = [gone if marks >> at & 1 else peg for at, peg in enumerate(pegs)]
            edge = font.cell("→" if row == self.picked else "▕")
            canvas.put(left - 1, row, font.from_numbers([edge] + cells))
        width, height = self.room()
        words = _("Pick a row, or cross out a peg.") if self.picked is None else ""
        lines = fitted(words, width, height - 1) if words else []
        self.draw_status(canvas, lines + [font.cells(_("OK:end"))])
