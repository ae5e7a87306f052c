"""A match against the device, which is side 1 and so hides the first code."""

from mastermind.modes.match import Match
from mastermind.ui import Screen
from mastermind.ui.pages import Item, List
from mastermind.words import N_, _

DEVICE = 1
EASY, MEDIUM, HARD = STRENGTHS = N_("Easy"), N_("Medium"), N_("Hard")
PAUSE_MS = 900  # before each of the device's guesses, so that a person can follow them


class Versus(Match):
    memory = dict(Match.memory, strength=EASY)
    terms = Match.terms + ("strength",)

    def accepts(self) -> bool:
        return super().accepts() and self.game.is_scored_truly()

    def start(self) -> None:
        super().start()
        if self.cracker() == DEVICE:
            self.shows_code, self.takes_guesses, self.has_par = True, False, False

    # The steps of a game

    def welcome_page(self) -> Screen:
        memory = self.memory

        def item_for(strength: str) -> Item:
            tick = "✓" if strength == memory["strength"] else ""
            return Item(_(strength), lambda: memory.update(strength=strength, step="games"), tick)

        note = _("We take turns. How well shall I play?")
        page = List(self.ui, _("You vs device"), [item_for(it) for it in STRENGTHS], note)
        page.footer, page.turn = _("OK: go on"), lambda: self.go_to("games")
        return page

    def turn_page(self, step: str) -> Screen:
        if self.maker() == DEVICE:
            return self.announce(_("I hide a code, and you find it."), self.hide_any_code)
        if step == "hand to cracker":
            return self.announce(_("Now I find it, from the key pegs alone."), self.crack)
        return super().turn_page("make")

    def request(self) -> str:
        return _("Type a code for me to find.")

    def hide_any_code(self) -> None:
        self.game.hide(self.game.rules.code(self.session.hardware.random()))
        self.crack()

    # The device's turn

    def is_timed(self) -> bool:
        return super().is_timed() and self.cracker() != DEVICE

    def start_clock(self) -> None:
        super().start_clock()
        self.guess_at = self.ui.clock.now() + PAUSE_MS

    def tick(self) -> int:
        game = self.game
        if self.cracker() != DEVICE or game.memory["step"] != "crack" or game.over():
            return super().tick()
        if len(self.ui.stack) > 1:
            return 0  # it waits while the menu is open
        if self.ui.clock.now() >= self.guess_at:
            game.play(self.choose())
            self.start_clock()
        return max(1, self.guess_at - self.ui.clock.now())

    def choose(self) -> str:
        from mastermind.engine import solver
        from mastermind.engine.solver.candidates import Candidates

        codes = Candidates(self.game.rules, self.game.clues())
        if self.memory["strength"] == EASY:
            return codes.example()
        if self.memory["strength"] == MEDIUM:
            some = codes.sample()
            return some.code(self.session.hardware.random() % some.count)
        return solver.choose(codes)

    def new_game(self) -> None:
        """Nobody may give up for the device."""
        if self.cracker() == DEVICE and not (self.game.over() or self.can_undo()):
            self.session.leave_for(self.game.mode)
        else:
            super().new_game()

    # Words

    def name(self, side: int) -> str:
        return _("Device") if side == DEVICE else _("You")

    def winner(self, side: int) -> str:
        return _("I win!") if side == DEVICE else _("You win!")

    def label(self) -> str:
        return self.name(self.cracker())
