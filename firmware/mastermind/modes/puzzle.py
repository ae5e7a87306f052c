"""Numbered puzzles: the solo game, with a code that a number picks."""

from mastermind.engine.puzzle import classic_number, next_number, puzzle_code
from mastermind.modes import Mode
from mastermind.play.names import name_of
from mastermind.ui.pages import Page
from mastermind.ui.screen import PEG_KEYS, ROW_KEYS, Screen
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.text import Wording

DIGITS = 5
REMEMBERED = 50  # how many puzzles back a replay is noticed


class Puzzle(Mode):
    memory = {"number": "", "replay": False, "result": False}

    def accepts(self) -> bool:
        game = self.game
        chosen = bool(game.memory["number"])
        return super().accepts() and chosen == bool(game.secret) and (chosen or not game.lines)

    def start(self) -> None:
        if self.game.lines:
            self.note_as_played()

    def screen(self) -> Screen:
        if not self.game.secret:
            return NumberEntry(self)
        return self.result_page() if self.game.memory["result"] else self.board

    def deal(self, number: str) -> None:
        self.game.memory["number"] = number
        self.game.hide(puzzle_code(self.game.rules, number))
        played = self.identity() in self.kept.get("played", [])
        self.game.memory["replay"] = played or self.came_from_solo(number)

    def came_from_solo(self, number: str) -> bool:
        """Whether a recent solo game ended by showing this number, beside its code."""
        code, recent = self.game.secret, self.ui.state.records["classic"].recent
        return any(past.get("code") == code for past in recent) and number == classic_number(code)

    def play(self, guess: str) -> None:
        super().play(guess)
        self.note_as_played()

    def identity(self) -> str:
        """The same number is another puzzle under rules that give it another code."""
        return self.game.memory["number"] + "=" + self.game.secret

    def note_as_played(self) -> None:
        played = self.kept.get("played", [])
        if self.identity() not in played:
            self.kept["played"] = (played + [self.identity()])[-REMEMBERED:]

    def offer(self) -> str:
        """A number to try: it follows from the last one played, and is not a replay."""
        played = [identity[:DIGITS] for identity in self.kept.get("played", [])]
        number = next_number(played[-1] if played else "11111")
        while number in played:
            number = next_number(number)
        return number

    def label(self) -> "Wording":
        return _("Puzzle {number}", number=self.game.memory["number"]), _(self.title)

    def why_no_hint(self) -> str:
        return "" if self.game.secret else _("Type the puzzle number first.")

    def go_on(self) -> None:
        if self.game.memory["result"]:
            super().go_on()
        else:
            self.game.memory["result"] = True

    def result_page(self) -> Page:
        game = self.game
        lines = [name_of(game.rules)]
        if game.won():
            lines.append(
                _(
                    "Won in {guesses} of {allowed}",
                    guesses=len(game.lines),
                    allowed=game.rules.guesses,
                )
            )
        else:
            lines.append(_("Not solved"))
        lines.append(_("With hints") if game.helped else _("No hints"))
        if game.memory["replay"]:
            lines.append(_("A replay: it was played before."))
        title = _("Puzzle {number}", number=game.memory["number"])
        return Page(self.ui, title, "\n".join(lines), _("OK: next puzzle"), {"ok": self.go_on})


class NumberEntry(Page):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.ui, _("Puzzle number"), "", "", {})
        self.puzzle = puzzle
        self.number = ""
        self.offer = puzzle.offer()

    def prepare(self) -> None:
        typed = "     " + (self.number + "•" * DIGITS)[:DIGITS]
        advice = _("A row key erases") if self.number else ""
        offer = _("Try {number}", number=self.offer)
        self.text = "\n".join([name_of(self.puzzle.game.rules), typed, "", offer, advice])
        self.footer = _("OK: play") if len(self.number) == DIGITS else _("Type 5 digits")
        super().prepare()

    def press(self, key: str) -> None:
        if key in PEG_KEYS:
            self.number = (self.number + key)[:DIGITS]
        elif key in ROW_KEYS:
            self.number = self.number[:-1]
        elif key == "ok" and len(self.number) == DIGITS:
            self.puzzle.deal(self.number)
        else:
            super().press(key)
        self.prepare()
