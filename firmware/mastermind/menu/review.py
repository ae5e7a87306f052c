"""After a game: a verdict on every guess, and then two pages on any one of them."""

from mastermind.drivers.display import COLUMNS
from mastermind.drivers.font import HIGHLIGHT
from mastermind.engine.game import MISSED, Game
from mastermind.engine.rules import scored
from mastermind.play import Session
from mastermind.play.mode import Mode
from mastermind.ui import ROW_KEYS, Canvas
from mastermind.ui.pages import BODY_LINES, Page
from mastermind.ui.stepper import stepped
from mastermind.words import N_, _


def start(session: Session, earlier: Game | None = None) -> None:
    """Reviews the game that has just ended, or else an earlier one."""
    ui, game = session.ui, earlier or session.game

    def review(code: str) -> None:
        ui.push(Overview(Review(session, game, code), 0))

    if not game.lines:
        ui.push(Page(ui, "", _("No guess was played."), _("MENU: back"), {}))
    elif game.secret:
        review(game.secret)
    else:
        from mastermind.play.code_entry import ask_for_real_code, show_slips

        if game.won() and not game.rules.problem_with(game.code()):
            show_slips(session.mode, game.code(), review, _("OK: go on"))
        else:
            ask_for_real_code(session.mode, review, _("OK: go on"))


def matches(code: str, guess: str) -> list[int | None]:
    """For each guessed peg, the row of the hidden peg that answers for it, if one does."""
    rows = [row if peg == code[row] else None for row, peg in enumerate(guess)]
    for row, peg in enumerate(guess):
        for hidden in range(len(code)):
            if rows[row] is None and code[hidden] == peg and hidden not in rows:
                rows[row] = hidden
    return rows


class Review:
    """What is known about the game. Judging is slow, so even its imports wait until asked for."""

    def __init__(self, session: Session, game: Game, code: str) -> None:
        self.session = session
        self.code_moves = game is session.game and session.mode.code_moves
        self.rules = game.rules
        self.code = code
        # With the right key pegs, whatever was typed.
        lines = game.lines
        self.lines = [line if MISSED in line.guess else scored(code, line.guess) for line in lines]
        # Where each clue is on the board. A guess whose time ran out is no clue.
        self.places = [index for index, line in enumerate(lines) if MISSED not in line.guess]
        self.clues = [self.lines[index] for index in self.places]
        self.judged: dict[int, Judgement] = {}
        self.costs: dict[int, str] = {}  # as they are shown
        self.par = 0
        self.retries = 0

    def judge(self, index: int) -> "Judgement":
        if index not in self.judged:
            from mastermind.engine.solver.verdict import Judgement
            from mastermind.menu.verdict_words import cost

            clue = self.places.index(index)
            rules = self.rules.allowing(self.rules.guesses - (index - clue))  # less those missed
            judged = self.judged[index] = Judgement(rules, self.clues, clue)
            self.costs[index] = cost(judged) if judged.cost else _("best")
        return self.judged[index]

    def judge_all(self) -> "Iterator[bool | None]":
        for index in self.places:
            if index not in self.judged:
                self.judge(index)
                yield True
        if not self.par:
            from mastermind.engine.solver.survey import find_par

            self.par = yield from find_par(self.rules, "" if self.code_moves else self.code)


class Overview(Page):
    """A line for each guess. It shows at once, and the verdicts follow as they are reached."""

    def __init__(self, review: Review, index: int) -> None:
        super().__init__(review.session.ui, "", "", _("1:↑ 2:↓ OK: open"), {"ok": self.open})
        self.review = review
        self.index = index
        self.work = review.judge_all()

    def open(self) -> None:
        self.ui.replace(Explain(self.review, self.index))

    def press(self, key: str) -> None:
        if key in ("1", "2"):
            self.index = stepped(self.index, key, len(self.review.lines))
        else:
            super().press(key)

    def prepare(self) -> None:
        count = len(self.review.lines)
        self.title = _("Review") + "\t" + _("Par {guesses}", guesses=self.review.par or ".")
        self.top = max(0, min(self.index - BODY_LINES + 2, count - BODY_LINES))
        self.table = [self.row(at) for at in range(self.top, min(self.top + BODY_LINES, count))]
        if count < BODY_LINES:
            self.table += [""] * (BODY_LINES - 1 - count) + ["+ = " + _("Guesses lost")]

    def row(self, index: int) -> str:
        review = self.review
        if index not in review.places:
            return "%d %s" % (index + 1, _("out of time"))
        guess = review.session.pegs(review.lines[index].guess)
        return "%d %s\t%s" % (index + 1, guess, review.costs.get(index, "..."))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.restyle(0, 1 + self.index - self.top, COLUMNS, HIGHLIGHT)


class Explain(Page):
    """Why a guess cost what it did, and then what it left. OK comes back to the overview."""

    def __init__(self, review: Review, index: int) -> None:
        super().__init__(review.session.ui, "", "", "", {"ok": self.turn})
        self.review = review
        self.index = index
        self.guess, black, white = review.lines[index]
        self.title = review.session.pegs(self.guess) + " " + "●" * black + "○" * white
        self.pages = [_("Thinking...")]  # those still to be read
        self.work = self.write_pages()

    def turn(self) -> None:
        if len(self.pages) > 1:
            self.pages.pop(0)
            self.part = 0
        else:
            self.ui.replace(Overview(self.review, self.index))

    def press(self, key: str) -> None:
        ui, review = self.ui, self.review
        if key in ("1", "2"):
            ui.replace(Explain(review, stepped(self.index, key, len(review.lines))))
        elif key in ROW_KEYS:
            ui.push(Retry(review, self.index).board)
        else:
            super().press(key)

    def prepare(self) -> None:
        self.text = self.pages[0]
        self.footer = _("OK: more") if len(self.pages) > 1 else _("Row key: retry")

    def write_pages(self) -> "Iterator[None]":
        review, session = self.review, self.review.session
        heading = _("Guess {number}", number=self.index + 1)
        if MISSED in self.guess:
            self.pages = [heading + "\n" + _("The time for this guess ran out.")]
            return
        judged = review.judge(self.index)
        yield
        from mastermind.menu import verdict_words

        numbers = [place + 1 for place in review.places]
        why = verdict_words.comparison(judged, numbers, session.pegs, session.mode.row_names)
        self.title += "\t" + verdict_words.cost(judged)
        self.pages = [heading + "\t" + _(verdict_words.VERDICTS[judged.verdict]) + "\n" + why]
        if judged.before > 1:
            codes = " ".join(verdict_words.codes_after(judged, review.lines[self.index]))
            more = "" if judged.won else session.pegs(codes) or self.peg_by_peg()
            # Five rows leave no line for luck.
            luck = verdict_words.luck(judged) if review.rules.rows < 5 else ""
            self.pages.append("\n".join([verdict_words.outcome(judged), more, luck]).strip())

    def peg_by_peg(self) -> str:
        session, code, lines = self.review.session, self.review.code, []
        for row, hidden in enumerate(matches(code, self.guess)):
            peg = self.guess[row]
            if hidden == row:
                words = _("is right") + "\t●"
            elif hidden is not None:
                words = _("is in row {row}", row=session.mode.row_names[hidden]) + "\t○"
            else:
                words = (_("is spare") if peg in code else _("not in code")) + "\t"
            lines.append(session.pegs(peg) + " " + words)
        return "\n".join(lines)


class Retry(Mode):
    """The game again from one of its guesses, with another code that fits, if there is one."""

    title, what_ok_does = N_("Retry"), N_("OK:end")

    def __init__(self, review: Review, index: int) -> None:
        from mastermind.engine.solver.candidates import Candidates

        game = Game(review.rules, "solo")
        game.set_up(review.rules, review.code, review.lines[:index])
        fitting = Candidates(review.rules, game.clues()).sample()
        review.retries += 1
        pick = int(review.code) + review.retries
        code = fitting.code(pick % fitting.count)
        game.hide(code if code != review.code else fitting.code((pick + 1) % fitting.count))
        super().__init__(review.session, game)
        self.row_names = review.session.mode.row_names
        self.code_moves = review.code_moves
        self.has_par = not index  # par is for a whole game

    def play(self, guess: str) -> None:
        if self.code_moves:
            from mastermind.modes.slippery import dodge

            dodge(self.game, guess)
        super().play(guess)

    def advice(self) -> str:
        return _("MENU: stop")

    def leave_result(self) -> None:
        self.ui.pop()
