"""The board: how it is drawn, how a column is typed on it, and the words beside it.

Guess n is column n, with its key pegs below. The six columns to the right of the key pegs are
never used by a guess, so words can always go there.
"""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, DOWN, LINES
from mastermind.engine.records import classic_par
from mastermind.engine.rules import NO_SUCH_PEG, PEG_REPEATED, PEGS, RULED_OUT
from mastermind.ui import BLANK_LINE, PEG_KEYS, ROW_KEYS, Canvas, Screen, fitted, one_line, too_long
from mastermind.words import _

ROW_NAMES = 11  # the column that names the rows
SHIELD = 14  # the column that hides the code
STATUS_WIDTH = 6
EMPTY = "•"  # a hole that is waiting for its peg
HELD = {"1": "7", "2": "8"}  # the peg that each of these keys gives if it is held down
GUIDED_GUESSES = 3  # after these, the legend would stand too close to the real key pegs

HOLES = font.from_numbers([font.cell("·")] * 15)
STARS = font.from_numbers([font.cell("✦"), ord(" "), ord(" ")] * 5)  # the holes after a win
# The rows' names are small, and point at the rows, so that they do not look like a guess.
# In the font, ② to ⑤ follow ①, and Ⓑ to Ⓔ follow Ⓐ.
NAMES = [font.from_numbers(range(first, first + 5)) for first in (font.cell("①"), font.cell("Ⓐ"))]


class BoardScreen(Screen):
    """Any screen that shows the board."""

    def __init__(self, mode: "Mode") -> None:
        self.ui = mode.ui
        self.mode = mode
        self.game = mode.game

    def lines(self) -> "list[Line]":
        """The guesses to show."""
        return self.game.lines

    def draw_board(self, canvas: Canvas) -> None:
        game, rows = self.game, self.game.rules.rows
        holes = STARS if game.won() else HOLES
        for y in range(rows):
            canvas.put(0, y, holes[y : y + game.rules.guesses])
        names = NAMES[1 if "A" in self.mode.row_names else 0]
        canvas.put(ROW_NAMES, 0, names[:rows], DOWN)
        code = font.from_numbers([font.cell("▒")] * rows)
        if self.mode.shows_code or game.over():
            code = font.cells(self.mode.session.pegs(game.code()) or "?????")
        canvas.put(SHIELD, 0, code[:rows], DOWN)
        if self.lines():
            self.draw_guesses(canvas)

    def draw_guesses(self, canvas: Canvas, first: int = 0) -> None:
        """Each from this one on, with its key pegs."""
        pegs, rows, lines = self.mode.session.pegs, self.game.rules.rows, self.lines()
        key_pegs = font.from_numbers([font.cell("●")] * 4 + [font.cell("○")] * 4)
        counts = b"-12345"  # ASCII codes are cells too
        for x in range(first, len(lines)):
            guess, black, white = lines[x]
            if rows == 5:  # there is no room for five key pegs, so they are counted
                below = font.from_numbers([ord(" "), counts[black], counts[white]])
            else:
                below = key_pegs[4 - black : 4 + white]  # from the middle of ●●●●○○○○
            canvas.put(x, 0, font.cells(pegs(guess)) + below, DOWN)
        if rows < 5:
            canvas.restyle(first, rows, len(lines) - first, font.DIVIDER)

    def highlight(self, canvas: Canvas, x: int) -> None:
        for y in range(self.game.rules.rows):
            canvas.restyle(x, y, 1, font.HIGHLIGHT)

    def room(self) -> tuple[int, int]:
        """The width and the height of the space beside the key pegs."""
        used = len(self.lines())
        width = max(STATUS_WIDTH, COLUMNS - used - 1) if used else COLUMNS
        return width, LINES - self.game.rules.rows

    def draw_status(self, canvas: Canvas, lines: "list[array]") -> None:
        """Against the right edge, where each line stays put as the guesses come."""
        for y, line in zip(range(self.game.rules.rows, LINES), lines):
            canvas.put(COLUMNS - len(line), y, line)

    def draw_sentence(self, canvas: Canvas, text: str) -> None:
        """Beside the key pegs if it fits there, and otherwise over them."""
        width, height = self.room()
        lines = fitted(text, width, height)
        if not lines:
            canvas.clear(LINES - height)
            width, lines = COLUMNS, font.wrap(text, COLUMNS)
        if len(lines) > height:
            too_long.append(text)
        for y, line in zip(range(LINES - height, LINES), lines):
            canvas.put(COLUMNS - width, y, line)


class Column:
    """The column that is being filled. It is not part of the game until it is played."""

    picked: int | None = None  # the row that shows "?"
    offered = False  # it holds a copy, a hint or a refused guess that is still untouched
    covered: list[str] | None = None  # what had been typed before a hint

    def __init__(self, rows: int) -> None:
        self.pegs = [EMPTY] * rows

    def next_row(self) -> int | None:
        """The row that the next peg goes in, or None if the column is full."""
        if self.picked is None and EMPTY in self.pegs:
            return self.pegs.index(EMPTY)
        return self.picked

    def is_empty(self) -> bool:
        return self.picked is None and self.pegs.count(EMPTY) == len(self.pegs)

    def guess(self) -> str:
        """The pegs, if the column is full."""
        return "".join(self.pegs) if self.next_row() is None else ""


class Editor(BoardScreen):
    """A guess and a code are typed alike. A subclass says where, and what OK then does."""

    typed: Column
    x = SHIELD  # where the column is on the board
    message = ""  # a refusal or a hint, which stays until the next key
    guiding = False  # whether the words on the board depend on what is typed
    latest: int | None = None  # the row that the last key filled

    def __init__(self, mode: "Mode") -> None:
        super().__init__(mode)
        self.clear()

    def problem_with_peg(self, peg: str) -> str:
        return in_words(self.game.rules.problem_with(peg))

    def submit(self, pegs: str) -> None:
        """OK was pressed on a full column."""

    def draw_words(self, canvas: Canvas) -> None:
        """Those to show when there is no message."""

    # What a mode or the menu may ask of it

    def say(self, message: str) -> None:
        """Shows a sentence on the board until the next key, or on a page if it is long."""
        message = as_text(message)
        if fitted(message, COLUMNS, LINES - self.game.rules.rows):
            self.message = message
            self.ui.redraw()
        else:
            too_long.append(message)
            self.ui.tell(message)

    def offer(self, guess: str) -> None:
        """Fills the column. Typing over it starts afresh."""
        column = self.typed
        if not column.offered and not column.is_empty():
            column.covered = column.pegs
        column.pegs, column.picked, column.offered = list(guess), None, True

    def clear(self) -> None:
        self.typed = Column(self.game.rules.rows)

    def can_undo(self) -> bool:
        return not self.typed.is_empty()

    def undo(self) -> None:
        covered = self.typed.covered
        self.clear()
        self.typed.pegs = covered or self.typed.pegs

    # Keys

    def press(self, key: str) -> bool:
        had_words = self.message or self.guiding
        self.message, self.latest = "", None
        if key in PEGS:
            self.place(key)
        elif key in ROW_KEYS:
            self.pick(ROW_KEYS.index(key))
        elif key == "ok":
            self.ok()
            return False
        else:
            return bool(super().press(key))
        if had_words or self.ui.stale:
            return False
        self.draw_column(self.ui.canvas)  # most keys change nothing else
        return True

    def hold(self, key: str) -> None:
        """Turns the 1 or 2 that has just been typed into a 7 or an 8."""
        row, pegs = self.latest, self.typed.pegs
        is_big = self.game.rules.pegs > len(PEG_KEYS)
        if is_big and key in HELD and row is not None and pegs[row] == key:
            pegs[row], self.typed.picked = EMPTY, row
            self.place(HELD[key])

    def place(self, peg: str) -> None:
        problem = self.problem_with_peg(peg)
        if problem:
            self.say(problem)
            return
        if self.typed.offered:
            self.clear()
        row = self.typed.next_row()
        if row is None:
            self.say(_("It is full. Press OK, or pick a row."))
        else:
            self.typed.pegs[row], self.typed.picked = peg, None
            self.latest = row

    def pick(self, row: int) -> None:
        column, rows = self.typed, self.game.rules.rows
        if row >= rows:
            self.say(_("This code has only {rows} rows.", rows=rows))
            return
        if row == 3 and rows == 5 and column.picked == 3:  # there are only four row keys
            row = 4
        elif row == 3 and rows == 5:
            self.say(_("Again for row {row}", row=self.mode.row_names[4]))
        column.picked, column.offered, column.covered = row, False, None

    def ok(self) -> None:
        row = self.typed.next_row()
        if row is None:
            self.submit(self.typed.guess())
        else:
            self.say(_("Row {row} needs a peg first.", row=self.mode.row_names[row]))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if len(self.typed.pegs) != self.game.rules.rows:  # the mode has set up another board
            self.clear()
        self.draw_board(canvas)
        self.draw_column(canvas)
        if self.message:
            self.draw_sentence(canvas, self.message)
        else:
            self.draw_words(canvas)

    def draw_column(self, canvas: Canvas) -> None:
        pegs, cells = self.mode.session.pegs, font.from_numbers([])
        for peg in self.typed.pegs:
            cells.append(font.cell(peg if peg == EMPTY else pegs(peg)))
        if self.typed.picked is not None:
            cells[self.typed.picked] = font.cell("?")
        canvas.put(self.x, 0, cells, DOWN)
        self.highlight(canvas, self.x)

    def how_to_ok(self) -> str:
        return _("Press OK") if self.ui.keys.has_ok_and_menu else _("Hold peg: OK")

    def how_to_hold(self) -> str:
        """How to type pegs 7 and 8, if the player must be told. A keypad has keys for them."""
        if self.game.rules.pegs <= len(PEG_KEYS) or "7" in self.ui.keys.names:
            return ""
        if not self.ui.keys.has_ok_and_menu:
            return _("Ten keys stop at 6. See Setup.")
        return _("Hold 1 for 7") if self.game.rules.pegs == 7 else _("Hold 1 for 7,\n2 for 8")


class Board(Editor):
    """The screen on which a game is played."""

    calm = False  # whether the status is all the words that it shows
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
            self.typed.offered = True
        else:
            self.clear()
            self.mode.play(pegs)
            self.add_latest_guess()

    def add_latest_guess(self) -> None:
        """Shows an ordinary guess at once. The whole redraw that follows finds nothing to send."""
        game, canvas = self.game, self.ui.canvas
        is_ordinary = self.calm and len(game.lines) == self.x + 1 and not game.over()
        if is_ordinary and self.mode.screen() is self:
            self.draw_guesses(canvas, self.x)
            self.x += 1
            self.draw_column(canvas)
            self.draw_status(canvas, [font.cells(self.counter())])

    def can_undo(self) -> bool:
        return super().can_undo() and not self.game.over()

    # During a game

    def draw(self, canvas: Canvas) -> None:
        self.x, self.calm = len(self.game.lines), False
        if self.game.over():
            self.draw_ending(canvas)
        else:
            super().draw(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        mode, (width, height) = self.mode, self.room()
        counter, label, guide = self.counter(), as_text(mode.label()), self.guide()
        self.calm = not (guide or mode.countdown())
        top = self.top_width()
        if (guide or height < 4) and len(label) + len(counter) < top:
            lines = [font.cells(label) + BLANK_LINE[:1] + font.cells(counter)]
        else:
            lines = [one_line(counter, top), one_line(label, width)]
        if mode.session.badge:
            lines.append(one_line(mode.session.badge, width))
        if not guide and height < 4 and self.x:  # each is level with its numbers
            guide = [_("# of ●\n# of ○")]
        for text in guide:
            lines += fitted(text, width, height - len(lines))
        self.draw_status(canvas, lines)

    def counter(self) -> str:
        return self.mode.countdown() or "%d/%d" % (self.x + 1, self.game.rules.guesses)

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
            counted = self.game.rules.rows == 5
            guide.append(_("←right row\n←wrong row") if counted else _("right row=●\nwrong row=○"))
        if newcomer and self.x <= GUIDED_GUESSES:
            guide.append(_("MENU: help") if self.ui.keys.has_ok_and_menu else _("Hold row: MENU"))
        return [as_text(text) for text in guide if text]

    # After a game

    def tick(self) -> int:
        code = self.game.code() if self.game.over() and self.mode.has_par else ""
        if code != self.par_code:
            self.par, self.par_code = 0, code
            if code and not self.game.rules.problem_with(code):
                self.work = self.finding_par()
        return 0

    def finding_par(self) -> "Iterator[None]":
        rules, code = self.game.rules, "" if self.mode.code_moves else self.par_code
        if code and rules.preset() == "classic" and not rules.strict:
            self.par = classic_par(code)
        else:
            from mastermind.engine.solver.survey import find_par

            self.par = yield from find_par(rules, code)

    def draw_ending(self, canvas: Canvas) -> None:
        """The result is at the top of the status, and par and OK are at the bottom."""
        game, mode = self.game, self.mode
        self.message = ""
        self.draw_board(canvas)
        self.highlight(canvas, SHIELD)
        width, height = self.room()
        result = as_text(mode.result())
        lines = fitted(result, self.top_width(), height - 2)
        if not lines:  # so it has to cover the key pegs
            too_long.append(result)
            canvas.clear(LINES - height)
            width, lines = COLUMNS, font.wrap(result, COLUMNS)[: height - 1]
        headline = lines[:]
        if len(lines) < height - 2:
            extra = self.news() or mode.postscript()
            lines += fitted(as_text(extra), width, 1)
        lines += [font.cells("")] * (height - 2 - len(lines))
        if len(lines) < height - 1:
            lines.append(one_line(_("Par {guesses}", guesses=self.par) if self.par else "", width))
        self.draw_status(canvas, lines + [one_line(_(mode.what_ok_does), width)])
        if game.won():
            self.highlight(canvas, self.x - 1)
            for y, line in enumerate(headline, game.rules.rows):
                canvas.restyle(COLUMNS - len(line), y, len(line), font.BOLD)

    def news(self) -> str:
        record = self.mode.session.state.record()
        if record and record.is_new_best(self.game):
            return _("New best!")
        return _("Hint used") if self.game.helped and self.game.won() else ""


def as_text(words: object) -> str:
    """A maker's mode may give a number. `str` is slow on a Pico, even when it has nothing to do."""
    return words if isinstance(words, str) else str(words)


def in_words(reason: tuple | None) -> str:
    """The engine's reason for refusing a guess, as a sentence. No reason gives no sentence."""
    if not reason:
        return ""
    kind, number = reason
    if kind == NO_SUCH_PEG:
        return _("This game has only pegs 1 to {peg}.", peg=number)
    if kind == PEG_REPEATED:
        return _("Peg {peg} may be used only once.", peg=number)
    if kind == RULED_OUT:
        return _("Strict: guess {number} rules it out.", number=number)
    return _("Same as guess {number}.", number=number)
