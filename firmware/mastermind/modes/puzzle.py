"""Numbered puzzles: the solo game, with a code that a number picks."""

from mastermind.engine.puzzle import classic_number, next_number, puzzle_code
from mastermind.modes import Mode
from mastermind.play.names import name_of
from mastermind.ui import PEG_KEYS, ROW_KEYS, Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _

DIGITS = 5
REMEMBERED = 50  # how many puzzles back a replay is noticed


class Puzzle(Mode):
    memory = {"number": "", "replay": False, "result": False}
    what_ok_does = N_("OK: go")

    def start(self) -> None:
        if self.game.lines:
            self.note_as_played()

    def screen(self) -> Screen:
        if not self.game.secret:
            return NumberEntry(self)
        return self.result_page() if self.memory["result"] else self.board

    def deal(self, number: str) -> None:
        self.memory["number"] = number
        self.game.hide(puzzle_code(self.game.rules, number))
        played = self.identity() in self.kept.get("played", [])
        self.memory["replay"] = played or self.came_from_solo(number)

    def came_from_solo(self, number: str) -> bool:
        """Whether a recent solo game ended by showing this number, beside its code."""
        code, recent = self.game.secret, self.session.state.records["classic"].recent
        return any(past.get("code") == code for past in recent) and number == classic_number(code)

    def play(self, guess: str) -> None:
        super().play(guess)
        self.note_as_played()

    def identity(self) -> str:
        """The same number is another puzzle under rules that give it another code."""
        return self.memory["number"] + "=" + self.game.secret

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

    def label(self) -> str:
        return "#" + self.memory["number"]

    def why_no_hint(self) -> str:
        return "" if self.game.secret else _("Type the puzzle number first.")

    def go_on(self) -> None:
        if self.memory["result"]:
            super().go_on()
        else:
            self.memory["result"] = True

    def result_page(self) -> Page:
        game, rules = self.game, self.game.rules
        end = _("Not solved")
        if game.won():
            end = _("Won in {guesses} of {allowed}", guesses=len(game.lines), allowed=rules.guesses)
        lines = [name_of(rules), end, _("With hints") if game.helped else _("No hints")]
        if game.memory["replay"]:
            lines.append(_("A replay: it was played before."))
        title = _("Puzzle {number}", number=game.memory["number"])
        return Page(self.ui, title, "\n".join(lines), _("OK: next puzzle"), {"ok": self.go_on})


class NumberEntry(Page):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.ui, _("Puzzle number"), "", "", {})
        self.puzzle = puzzle
        self.typed = ""
        self.offer = puzzle.offer()

    def prepare(self) -> None:
        digits = "     " + (self.typed + "•" * DIGITS)[:DIGITS]
        advice = _("A row key erases") if self.typed else ""
        offer = _("Try {number}", number=self.offer)
        self.text = "\n".join([name_of(self.puzzle.game.rules), digits, "", offer, advice])
        self.footer = _("OK: play") if len(self.typed) == DIGITS else _("Type 5 digits")

    def press(self, key: str) -> None:
        if key in PEG_KEYS:
            self.typed = (self.typed + key)[:DIGITS]
        elif key in ROW_KEYS:
            self.typed = self.typed[:-1]
        elif key == "ok" and len(self.typed) == DIGITS:
            self.puzzle.deal(self.typed)
        else:
            super().press(key)
