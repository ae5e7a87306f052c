"""A way to play: its rules and its words. docs/modes.md shows how to write one."""

from mastermind.engine.game import Game, deep_copy
from mastermind.play.board import Board, in_words
from mastermind.words import N_, _


class Mode:
    """Not a screen. Every hook is declared here, and the defaults play the solo game."""

    title = ""  # its name in the menu and on the board
    what_ok_does = N_("OK:new")  # under the result
    memory = {}  # named values that are saved with the game, and their defaults
    rules: "Rules | None" = None  # its own, in place of those in Setup
    counts = False  # whether its games go into the records
    row_names = "12345"
    shows_code = False  # whether the code is in view while the game is played
    takes_guesses = True  # whether the player may type on the board
    takes_back = False  # whether Undo may remove a guess
    fixes: tuple[str, ...] = ()  # what "fix a guess" can change: "key pegs", "guess" or both
    has_par = True  # whether its result is set beside the device's
    code_moves = False  # whether par is against a slippery code

    def __init__(self, session: "Session", game: "Game | None" = None) -> None:
        self.session = session
        self.ui = session.ui
        self.game = game = game or session.state.game
        self.title = self.title or game.mode
        if self.rules and not game.lines:
            fits = self.rules.is_code(game.secret) and not self.rules.problem_with(game.secret)
            game.set_up(self.rules, game.secret if fits else "", [])
        for name, default in self.memory.items():
            if name not in game.memory:
                game.memory[name] = deep_copy(default)
        self.memory = game.memory
        self.kept = session.state.kept.setdefault(game.mode, {})  # this one outlasts the game
        self.board = Board(self)

    # The course of a game

    def accepts(self) -> bool:
        """Whether a saved game makes sense. One that does not is set aside."""
        return True

    def start(self) -> None:
        """Called for a new game, and again for a saved one at power-on."""
        if not self.game.secret:
            self.game.hide(self.game.rules.code(self.session.hardware.random()))

    def screen(self) -> "Screen":
        """Follows from the saved state alone, so power-on, undo and correction share one path."""
        return self.board

    def problem_with_peg(self, peg: str) -> str:
        """A sentence that refuses this peg, or "" to allow it."""
        return in_words(self.game.rules.problem_with(peg))

    def problem_with(self, guess: str) -> str:
        """A sentence that refuses this guess, or "" to allow it."""
        return in_words(self.game.problem_with(guess))

    def play(self, guess: str) -> None:
        self.game.play(guess)

    def tick(self) -> int:
        """For a mode with a clock: the ms until it next needs this call. 0 means never."""
        return 0

    def leave_result(self) -> None:
        if not self.session.has_just_ended():
            self.session.go_on()

    def go_on(self) -> None:
        """What OK does once the game is over."""
        self.session.new_game()

    # Words on the board. Six letters always fit in a line.

    def label(self) -> str:
        return _(self.title)

    def countdown(self) -> str:
        """The time that is left, to show in place of the number of the guess."""
        return ""

    def goal(self) -> str:
        """What the player is told before the first guess."""
        if self.session.state.has_won or not self.takes_guesses:
            return ""
        return _("Find the hidden code. Press 1-{pegs}", pegs=self.game.rules.pegs)

    def advice(self) -> str:
        """What the player is told now."""
        return "" if self.game.lines else self.goal()

    def result(self) -> str:
        if self.game.won():
            return _("Won in {guesses}!", guesses=len(self.game.lines))
        return _("Game lost")

    def postscript(self) -> str:
        """One more line on a game that is over. The menu shows it, and the board if it has room."""
        return ""

    # The menu

    def why_no_hint(self) -> str:
        """A sentence that refuses a hint, or "" to allow one."""
        return ""

    def hint(self) -> None:
        self.session.open("hint")

    def nudge(self) -> None:
        self.session.open("nudge")

    def explain(self) -> None:
        self.session.open("review")

    def no_code_fits(self) -> None:
        """A hint was asked for, but the key pegs contradict each other."""
        self.ui.tell(_("No code fits! The device gave these key pegs, so its scoring has a bug."))

    def can_undo(self) -> bool:
        return self.takes_back and bool(self.game.lines) and not self.game.given_up

    def undo(self) -> None:
        self.game.take_back()

    def correct(self, index: int, line: "Line") -> None:
        """The player has fixed a guess, in one of the ways that `fixes` allows."""
        self.game.correct(index, line)

    def at_stake(self) -> str:
        """The question to ask before the game is left, or "" if leaving costs nothing."""
        if self.game.over() or not self.game.lines:
            return ""
        if self.session.state.record():
            return _("Give up this game? It counts as lost.")
        return _("Give up this game?")

    def why_rules_must_wait(self) -> str:
        """A sentence on why newly chosen rules leave this game as it is, or "" to begin again."""
        return self.at_stake() and _("These rules begin when you next start afresh.")

    def new_game(self) -> None:
        if self.game.over():
            self.session.go_on()
        elif self.at_stake():
            self.ui.ask(self.at_stake(), self.give_up)
        else:
            self.session.new_game()

    def give_up(self) -> None:
        self.game.give_up()
        self.ui.home()
