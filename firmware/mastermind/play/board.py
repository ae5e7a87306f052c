"""The screen on which a game is played: its status, the guide for newcomers, and the result."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, LINES
from mastermind.play.editor import SHIELD, Editor
from mastermind.ui.canvas import Canvas, fitted, one_line, too_long
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from mastermind.interfaces import Action

GUIDED_GUESSES = 3  # after these, the legend would stand too close to the real key pegs


class Board(Editor):
    par = 0  # until it is known
    par_code = ""  # the code that it is for

    # What a mode or the menu may ask of it

    def take_guess(self) -> str:
        """Empties the column, and returns its pegs if it was full."""
        guess = self.typed.guess()
        self.clear()
        return guess

    def think(self, job: "Action") -> None:
        """Only a big board keeps the solver long enough for the player to need a sign."""
        if self.game.rules.big():
            self.say(_("Thinking..."))
            self.work = self.thinking(job)
        else:
            job()

    def thinking(self, job: "Action") -> "Iterator[bool]":
        self.message = ""
        job()
        yield True

    # Keys

    def press(self, key: str) -> bool:
        if key == "menu" or (self.mode.takes_guesses and not self.game.over()):
            return super().press(key)
        if key == "ok" and self.game.over():
            self.mode.leave_result()
        return False

    def problem_with_peg(self, peg: str) -> str:
        return self.mode.problem_with_peg(peg)

    def ok(self) -> None:
        if self.typed.is_empty() and self.game.clues():
            self.offer(self.game.clues()[-1].guess)
            self.say(_("Copied. Now pick a row."))
        else:
            super().ok()

    def submit(self, pegs: str) -> None:
        problem = self.mode.problem_with(pegs)
        if problem:
            self.say(problem)
        else:
            self.clear()
            self.mode.play(pegs)

    def can_undo(self) -> bool:
        return super().can_undo() and not self.game.over()

    # During a game

    def draw(self, canvas: Canvas) -> None:
        self.x = len(self.game.lines)
        if self.game.over():
            self.draw_ending(canvas)
        else:
            super().draw(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        game, mode = self.game, self.mode
        width, height = self.room()
        counter = mode.countdown() or f"{self.x + 1}/{game.rules.guesses}"
        label, guide = str(mode.label()), self.guide()
        top = self.top_width()
        if (guide or height < 4) and len(label) + len(counter) < top:
            lines = [font.cells(label + " " + counter)]
        else:
            lines = [one_line(counter, top), one_line(label, width)]
        if mode.session.badge:
            lines.append(one_line(mode.session.badge, width))
        if not guide and height < 4 and self.x:  # each is level with its numbers
            guide = [_("count●\ncount○")]
        for text in guide:
            lines += fitted(text, width, height - len(lines))
        self.draw_status(canvas, lines)

    def top_width(self) -> int:
        """Over a board's counts, the first line of the status is free right across."""
        return COLUMNS if self.game.rules.rows == 5 else self.room()[0]

    def guide(self) -> list[str]:
        """Each of these is shown if there is room for it, so the most useful comes first."""
        newcomer = self.mode.takes_guesses and not self.mode.session.state.has_won
        self.guiding = newcomer and self.x == 0
        if self.guiding and self.typed.guess():
            return [self.how_to_ok()]
        guide = [self.mode.advice()]
        if self.x == 0 and self.mode.takes_guesses:
            guide.insert(0, self.how_to_hold())
        if newcomer and 0 < self.x <= GUIDED_GUESSES:
            guide.append(_("right row=●\nwrong row=○"))
        if newcomer and self.x <= GUIDED_GUESSES:
            guide.append(_("MENU: help") if self.ui.keys.has_ok_and_menu else _("Hold row: MENU"))
        return [str(text) for text in guide if text]

    # After a game

    def tick(self) -> int:
        code = self.game.code() if self.game.over() and self.mode.has_par else ""
        if code != self.par_code:
            self.par, self.par_code = 0, code
            if code and not self.game.rules.problem_with(code):
                self.work = self.finding_par()
        return 0

    def finding_par(self) -> "Iterator[None]":
        from mastermind.engine.solver.par import find_par

        self.par = yield from find_par(
            self.game.rules, "" if self.mode.code_moves else self.par_code
        )

    def draw_ending(self, canvas: Canvas) -> None:
        """The result is at the top of the status, and par and OK are at the bottom."""
        game, mode = self.game, self.mode
        self.message = ""
        self.draw_board(canvas)
        self.highlight(canvas, SHIELD)
        width, height = self.room()
        result = str(mode.result())
        lines = fitted(result, self.top_width(), height - 2)
        if not lines:  # so it has to cover the key pegs
            too_long.append(result)
            canvas.clear(LINES - height)
            width, lines = COLUMNS, font.wrap(result, COLUMNS)[: height - 1]
        if game.won():
            self.highlight(canvas, self.x - 1)
            lines = [[font.marked(cell, font.BOLD) for cell in line] for line in lines]
        if len(lines) < height - 2:
            extra = self.news() or mode.postscript()
            lines += fitted(str(extra), width, 1)
        lines += [[]] * (height - 2 - len(lines))
        if len(lines) < height - 1:
            lines.append(one_line(_("Par {guesses}", guesses=self.par), width) if self.par else [])
        self.draw_status(canvas, lines + [one_line(mode.what_ok_does(), width)])

    def news(self) -> str:
        record = self.mode.session.state.record()
        if record and record.is_new_best(self.game):
            return _("New best!")
        return _("Hint used") if self.game.helped and self.game.won() else ""
