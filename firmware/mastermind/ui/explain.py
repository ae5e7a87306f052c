"""After a game: a verdict on every guess, and then a few pages on any one of them."""

from mastermind.engine.game import MISSED, Game
from mastermind.engine.rules import scored
from mastermind.engine.solver.candidates import codes_left
from mastermind.engine.solver.verdict import Judgement, par
from mastermind.ui import verdict_words
from mastermind.ui.canvas import BODY, COLUMNS, Canvas, Region
from mastermind.ui.pages import Page
from mastermind.ui.screen import ROW_KEYS
from mastermind.ui.stepper import stepped
from mastermind.ui.text import one_line, spread
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def start(ui: "Session") -> None:
    def review(code: str) -> None:
        ui.push(Overview(ui, Review(ui.game, code), 0))

    if not ui.game.lines:
        ui.push(Page(ui, "", _("No guess was played."), _("MENU: back"), {}))
    elif ui.game.secret:
        review(ui.game.secret)
    else:
        from mastermind.ui import real_code

        if ui.game.won() and not ui.game.rules.problem_with(ui.game.code()):
            real_code.show_mistakes(ui, ui.game.code(), review, _("OK: go on"))
        else:
            real_code.ask(ui, review, _("OK: go on"))


def matches(code: str, guess: str) -> list[int | None]:
    """For each guessed peg, the row of the hidden peg that answers for it, if one does."""
    rows = [row if peg == code[row] else None for row, peg in enumerate(guess)]
    for row, peg in enumerate(guess):
        for hidden in range(len(code)):
            if rows[row] is None and code[hidden] == peg and hidden not in rows:
                rows[row] = hidden
    return rows


class Review:
    """What is known about the game. Judging takes time, so each guess is judged when asked for."""

    def __init__(self, game: Game, code: str) -> None:
        self.rules = game.rules
        self.code = code
        # With the right key pegs, whatever was typed.
        lines = game.lines
        self.lines = [line if MISSED in line.guess else scored(code, line.guess) for line in lines]
        # Where each clue is on the board. A guess whose time ran out is no clue.
        self.places = [index for index, line in enumerate(lines) if MISSED not in line.guess]
        self.clues = [self.lines[index] for index in self.places]
        self.left = dict(zip(self.places, codes_left(self.rules, self.clues)))
        self.judged: dict[int, Judgement] = {}
        self.par = 0

    def judge(self, index: int) -> Judgement:
        if index not in self.judged:
            clue = self.places.index(index)
            rules = self.rules.allowing(self.rules.guesses - (index - clue))  # less those missed
            self.judged[index] = Judgement(rules, self.clues, clue)
        return self.judged[index]

    def work_a_little(self) -> None:
        for index in self.places:
            if index not in self.judged:
                self.judge(index)
                return
        self.par = par(self.rules, self.code)


class Overview(Page):
    """A line for each guess. It shows at once, and the verdicts follow as they are reached."""

    def __init__(self, ui: "Session", review: Review, index: int) -> None:
        super().__init__(ui, "", "", _("1:↑ 2:↓ OK: open"), {"ok": self.open})
        self.review = review
        self.index = index
        self.rows = [self.row(index) for index in range(len(review.lines))]

    def open(self) -> None:
        self.ui.replace(Explain(self.ui, self.review, self.index))

    def press(self, key: str) -> None:
        if key in ("1", "2"):
            self.index = stepped(self.index, key, len(self.rows))
            self.prepare()
        else:
            super().press(key)

    def tick(self) -> int:
        if self.review.par:
            return 0
        if self.ui.has_shown(self):
            self.review.work_a_little()
            self.rows = [self.row(index) for index in range(len(self.rows))]
            self.prepare()
        return 1

    def prepare(self) -> None:
        par = self.review.par
        self.title = spread(_("Review"), _("Par {guesses}", guesses=par or "."), COLUMNS)
        self.top = max(0, min(self.index - BODY.height + 2, len(self.rows) - BODY.height))
        self.text = "\n".join(self.rows[self.top : self.top + BODY.height])
        super().prepare()

    def row(self, index: int) -> str:
        review, start = self.review, f"{index + 1} "
        if index not in review.left:
            return start + _("out of time")
        judged, left = review.judged.get(index), review.left[index]
        start += _(verdict_words.VERDICTS[judged.verdict]) if judged else "..."
        if review.lines[index].black == review.rules.rows:
            ways = (_("found"),)
        elif left == 1 and index == min(at for at in review.places if review.left[at] == 1):
            ways = _("1, sure"), "1"
        else:
            ways = _("{count} left", count=left), str(left)
        return spread(start, one_line(ways, COLUMNS - 1 - len(start)), COLUMNS)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.mark(Region(0, BODY.y + self.index - self.top, COLUMNS, 1))


class Explain(Page):
    """The pages on one guess. OK turns them, and then comes back to the overview."""

    def __init__(self, ui: "Session", review: Review, index: int) -> None:
        super().__init__(ui, "", "", "", {"ok": self.turn})
        self.review = review
        self.index = index
        self.guess = review.lines[index].guess
        self.pages = self.all_pages()  # those still to be read

    def turn(self) -> None:
        if len(self.pages) > 1:
            self.pages.pop(0)
            self.part = 0
            self.prepare()
        else:
            self.ui.replace(Overview(self.ui, self.review, self.index))

    def press(self, key: str) -> None:
        ui, review = self.ui, self.review
        if key in ("1", "2"):
            ui.replace(Explain(ui, review, stepped(self.index, key, len(review.lines))))
        elif key in ROW_KEYS:
            from mastermind.ui.retry import Retry

            ui.push(Retry(ui, review.rules, review.code, review.lines[: self.index]))
        else:
            super().press(key)

    def prepare(self) -> None:
        self.title, self.text = self.pages[0]
        self.footer = _("OK: more") if len(self.pages) > 1 else _("OK: whole game")
        super().prepare()

    def all_pages(self) -> list[tuple[str, str]]:
        number, pegs = self.index + 1, self.ui.looks.pegs
        title = _("Guess {number}", number=number)
        what_next = _(
            "A row key tries again from here, off the record.\n\n1: guess before\n2: guess after"
        )
        if MISSED in self.guess:
            return [(title, _("The time for this guess ran out.")), (title, what_next)]
        judged = self.review.judge(self.index)
        verdict = title + ": " + _(verdict_words.VERDICTS[judged.verdict])
        against = pegs(self.guess) + " " + _("vs") + " " + pegs(self.review.code)
        pages = [
            (verdict, verdict_words.comparison(judged, pegs(judged.choice.guess))),
            (title, self.why_not_the_code(judged)),
            (title, verdict_words.outcome(judged) if judged.before > 1 else ""),
            (against, self.peg_by_peg()),
            (title, self.why_spare()),
            (title, what_next),
        ]
        return [(title, text) for title, text in pages if text]

    def why_not_the_code(self, judged: Judgement) -> str:
        if self.review.rules.problem_with(self.guess):
            return _("This guess broke a rule, so it was not the code.")
        if judged.ignored is None:
            return ""
        clash = verdict_words.ignored_clue(self.review.places[judged.ignored] + 1)
        if judged.played.answers == 1:
            return clash
        return clash + " " + _("Such a guess can still rule out other codes.")

    def peg_by_peg(self) -> str:
        code, lines = self.review.code, []
        for row, hidden in enumerate(matches(code, self.guess)):
            peg = self.guess[row]
            if hidden == row:
                words, key_peg = _("is right"), "●"
            elif hidden is not None:
                words, key_peg = _("is in row {row}", row=self.ui.mode.row_names[hidden]), "○"
            else:
                words, key_peg = _("is spare") if peg in code else _("not in code"), ""
            lines.append(spread(self.ui.looks.pegs(peg) + " " + words, key_peg, COLUMNS))
        return "\n".join(lines)

    def why_spare(self) -> str:
        for peg in self.guess:
            if 0 < self.review.code.count(peg) < self.guess.count(peg):
                return _(
                    "The code has fewer of peg {peg}. "
                    "A hidden peg gives one key peg, so a spare earns none.",
                    peg=self.ui.looks.pegs(peg),
                )
        return ""
