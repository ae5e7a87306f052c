"""What the modes share in which a person, and not the device, knows the code or the guesses."""

from mastermind.engine.rules import Line, first_clash, scored
from mastermind.modes import Mode
from mastermind.ui import Screen
from mastermind.ui.pages import Item, List
from mastermind.words import _


class Phone(Mode):
    takes_back = True
    memory = {"waiting": ""}  # a guess that is not played yet

    def accepts(self) -> bool:
        game, waiting = self.game, self.waiting()
        return (not waiting or game.rules.is_code(waiting)) and game.lines == game.clues()

    def start(self) -> None:
        """A person makes the code."""

    def waiting(self) -> str:
        return "" if self.game.over() else self.memory["waiting"]

    def can_undo(self) -> bool:
        """A waiting guess can be taken back too, if it was the player who typed it."""
        return super().can_undo() or bool(self.takes_guesses and self.waiting())

    def found_or_not(self) -> str:
        """The result of a game in which it was not the player who guessed."""
        if self.game.won():
            return _("Found in {guesses}", guesses=len(self.game.lines))
        return _("Not found")

    def why_rules_must_wait(self) -> str:
        return super().why_rules_must_wait() if self.game.lines else ""

    def give_up(self) -> None:
        """Before the first guess, there is no result to show."""
        if self.game.lines:
            super().give_up()
        else:
            self.session.new_game()


class UnknownCode(Phone):
    """The device does not know the code, so a person gives the key pegs."""

    fixes: tuple[str, ...] = ("key pegs",)
    # "anyway" is whether to go on although no code fits. "example" is a code that fitted last time.
    memory = dict(Phone.memory, anyway=False, example="")

    def screen(self) -> Screen:
        if not (self.game.given_up or self.memory["anyway"] or self.some_code_fits()):
            return Contradiction(self)
        return self.ask_for_key_pegs() if self.waiting() else self.board

    def some_code_fits(self) -> bool:
        """While the example still fits, the solver is not needed."""
        game, example = self.game, str(self.memory["example"])
        if not game.lines or (game.rules.is_code(example) and not first_clash(example, game.lines)):
            return True
        from mastermind.engine.solver.candidates import Candidates

        codes = Candidates(game.rules, game.lines)
        if codes.count:
            self.memory["example"] = codes.example()
        return codes.count > 0

    def can_go_on(self) -> bool:
        return self.game.over() or not self.game.rules.strict  # which would refuse every guess

    def no_code_fits(self) -> None:
        self.memory["anyway"] = False

    def ask_for_key_pegs(self) -> Screen:
        from mastermind.play.key_pegs import KeyPegs

        return KeyPegs(self, len(self.game.lines), self.waiting(), self.answer)

    def answer(self, line: Line) -> None:
        self.game.add(line)
        self.memory["waiting"] = ""
        self.reconsider()

    def correct(self, index: int, line: Line) -> None:
        super().correct(index, line)
        self.reconsider()

    def correct_all(self, code: str) -> None:
        """Gives every guess the key pegs that this code would."""
        was_won, lines = self.game.won(), []
        for line in self.game.lines:
            lines.append(scored(code, line.guess))
            if line.guess == code:
                break
        self.game.set_up(self.game.rules, "", lines)
        if self.game.won() and not was_won:
            self.game.announce_any_ending()
        self.reconsider()

    def reconsider(self) -> None:
        """The lines have changed."""
        self.memory["anyway"] = False


class Contradiction(List):
    """No code fits the key pegs that were typed: which guess is wrong, and how to mend it."""

    def __init__(self, mode: UnknownCode) -> None:
        from mastermind.engine.solver.survey import suspects

        self.mode = mode
        self.suspects = suspects(mode.game.rules, mode.game.lines)
        items = [Item(_("Fix a guess"), self.fix), Item(_("Type real code"), self.real_code)]
        if mode.can_go_on():
            items.append(Item(_("Go on anyway"), lambda: mode.memory.update(anyway=True)))
        super().__init__(mode.ui, _("No code fits!"), items, self.blame())
        self.footer = _("Undo is in MENU")

    def blame(self) -> str:
        numbers = [str(index + 1) for index in self.suspects]
        if not 1 <= len(numbers) <= 3:
            return _("Press 2, and I will find the slip.")
        either = (" " + _("or") + " ").join(numbers) if len(numbers) < 3 else ", ".join(numbers)
        return _("Check the key pegs of guess {numbers}.", numbers=either)

    def fix(self) -> None:
        self.mode.session.open("fix", self.suspects[0] if self.suspects else 0)

    def real_code(self) -> None:
        from mastermind.play.code_entry import ask_for_real_code

        ask_for_real_code(self.mode, self.mode.correct_all, _("OK: put it right"))
