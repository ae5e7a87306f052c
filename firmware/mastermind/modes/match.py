"""Match: one side makes the code, the other guesses, and then they swap."""

from mastermind.modes import Mode
from mastermind.ui import Screen
from mastermind.ui.pages import Page
from mastermind.words import N_, _

GAMES = range(2, 21, 2)
SECONDS = (0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)
SAVE_CLOCK_EVERY = 5  # seconds
HURRY_FROM = 5  # with this many seconds left, the clock can be heard

AGREEING = ("welcome", "games", "time")


class Match(Mode):
    """Its steps: welcome, games, time, hand to maker, make, hand to cracker, crack, standings."""

    memory = {
        "step": "welcome",
        "games": 2,
        "seconds": 0,  # for each guess, or 0 for no limit
        "seconds_left": 0,
        "played": 0,  # games finished before this one
        "totals": [0, 0],  # each side's guesses in those
    }
    what_ok_does = N_("OK: go")
    terms = ("games", "seconds")  # what is agreed for the whole match
    ends_at = 0  # when the time for this guess runs out
    shown_seconds = 0

    def accepts(self) -> bool:
        has_totals = [type(total) for total in self.memory["totals"]] == [int, int]
        needs_code = self.game.lines or self.memory["step"] in ("hand to cracker", "crack")
        return has_totals and bool(self.game.secret or not needs_code)

    def start(self) -> None:
        self.start_clock()

    # The steps of a game

    def go_to(self, step: str) -> None:
        self.memory["step"] = step

    def screen(self) -> Screen:
        step = self.memory["step"]
        if step == "standings":
            return self.standings_page()
        if step == "crack" or self.game.over():
            return self.board
        if step == "welcome":
            return self.welcome_page()
        return self.terms_page(step) if step in AGREEING else self.turn_page(step)

    def welcome_page(self) -> Screen:
        text = _("Two sides take turns to hide a code and find it. The fewest guesses win.")
        keys: dict = {"ok": lambda: self.go_to("games")}
        return Page(self.ui, _("Match"), text, _("OK: go on"), keys)

    def turn_page(self, step: str) -> Screen:
        if step == "hand to maker":
            return self.hand_over(self.maker(), _("Make a code that only you see."), self.make)
        if step == "make":
            from mastermind.play.code_entry import CodeEntry

            return CodeEntry(self, self.request(), self.hide)
        return self.hand_over(self.cracker(), _("Find the code."), self.crack)

    def request(self) -> str:
        return _("Player {side}, type a code. OK hides it.", side=self.maker())

    def terms_page(self, step: str) -> Screen:
        from mastermind.ui.stepper import Stepper

        ui, memory = self.ui, self.memory

        def agree(value: int) -> None:
            if step == "games":
                memory.update(games=value, step="time")
            else:
                memory.update(seconds=value, step="hand to maker")

        if step == "games":
            return Stepper(ui, _("How many games?"), GAMES, memory["games"], agree)
        page = Stepper(ui, _("Time for a guess"), SECONDS, memory["seconds"], agree, name_of_limit)
        page.keys["menu"] = lambda: self.go_to("games")
        return page

    def hand_over(self, side: int, task: str, then: "Action") -> Page:
        return self.announce(_("Hand over to Player {side}.", side=side) + "\n\n" + task, then)

    def announce(self, text: str, then: "Action") -> Page:
        return Page(self.ui, self.which_game(), "\n" + text, _("OK: ready"), {"ok": then})

    def make(self) -> None:
        self.game.hide("")
        self.go_to("make")

    def hide(self, code: str) -> None:
        self.game.hide(code)
        self.go_to("hand to cracker")

    def crack(self) -> None:
        self.go_to("crack")
        self.restart_clock()

    def play(self, guess: str) -> None:
        super().play(guess)
        self.restart_clock()

    def go_on(self) -> None:
        memory = self.memory
        carried = {name: memory[name] for name in self.terms}
        if memory["step"] != "standings":
            self.go_to("standings")
        elif self.is_decided():  # a rematch offers the same terms
            self.session.new_game(**carried)
        else:
            carried.update(step="hand to maker", played=memory["played"] + 1, totals=self.totals())
            self.session.new_game(self.game.mode, self.game.rules, **carried)

    # The sides

    def maker(self) -> int:
        return 1 + self.memory["played"] % 2

    def cracker(self) -> int:
        return 3 - self.maker()

    def totals(self) -> list[int]:
        """Each side's guesses, with this game's."""
        totals = self.memory["totals"][:]
        totals[self.cracker() - 1] += self.game.cost()
        return totals

    def is_decided(self) -> bool:
        memory = self.memory
        return memory["step"] == "standings" and memory["played"] + 1 >= memory["games"]

    def which_game(self) -> str:
        memory = self.memory
        return _("Game {number} of {games}", number=memory["played"] + 1, games=memory["games"])

    def standings_page(self) -> Page:
        first, second = self.totals()
        table = "%s\t%d\n%s\t%d" % (self.name(1), first, self.name(2), second)
        lines = [_("Guesses so far:"), "", table]
        footer = _("OK: next game")
        if self.is_decided():
            winner = self.winner(1 if first < second else 2)
            lines += ["", _("It is a tie!") if first == second else winner]
            footer = _("OK: new match")
        return Page(self.ui, self.which_game(), "\n".join(lines), footer, {"ok": self.go_on})

    def name(self, side: int) -> str:
        return _("Player {side}", side=side)

    def winner(self, side: int) -> str:
        return _("Player {side} wins!", side=side)

    def label(self) -> str:
        return _("P{side}", side=self.cracker())

    # The clock

    def is_timed(self) -> bool:
        memory = self.memory
        return memory["step"] == "crack" and memory["seconds"] > 0 and not self.game.over()

    def start_clock(self) -> None:
        self.ends_at = self.ui.clock.now() + 1000 * self.memory["seconds_left"]

    def restart_clock(self) -> None:
        self.memory["seconds_left"] = self.memory["seconds"]
        self.start_clock()

    def tick(self) -> int:
        if not self.is_timed():
            return 0
        left = self.ends_at - self.ui.clock.now()
        if left <= 0:
            self.run_out_of_time()
            return 1
        seconds = (left + 999) // 1000
        if seconds != self.shown_seconds:
            self.shown_seconds = seconds
            if seconds <= HURRY_FROM:
                self.game.announce("hurry")
            if self.memory["seconds_left"] - seconds >= SAVE_CLOCK_EVERY:
                self.memory["seconds_left"] = seconds
        return (left - 1) % 1000 + 1

    def countdown(self) -> str:
        return "%d:%02d" % divmod(self.shown_seconds, 60) if self.is_timed() else ""

    def run_out_of_time(self) -> None:
        """A column that is ready is played. Otherwise the guess is lost."""
        guess = self.board.take_guess()
        self.ui.home()
        if guess and not self.problem_with(guess):
            self.play(guess)
            self.board.say(_("Time ran out, so I played it."))
        else:
            self.game.miss()
            self.restart_clock()
            self.board.say(_("Time ran out. That guess is lost."))

    # The menu

    def why_no_hint(self) -> str:
        return _("There are no hints in a match.")

    def can_undo(self) -> bool:
        """Until the device is handed over, the code can be typed again at no cost."""
        game = self.game
        return game.memory["step"] == "hand to cracker" and not game.lines and not game.over()

    def undo(self) -> None:
        self.ui.home()
        self.make()

    def at_stake(self) -> str:
        if self.memory["step"] in AGREEING or self.is_decided() or self.session.state.next_mode:
            return ""
        return _("Leave the match? Its standings will be lost.")

    def new_game(self) -> None:
        if self.game.over():
            self.session.go_on()
        elif self.can_undo():
            self.ui.ask(_("Type the code again? It costs nothing."), self.undo)
        elif self.game.secret:
            question = _("Give up this game? It counts as {cost} guesses.", cost=self.game.cost())
            self.ui.ask(question, self.give_up)
        else:
            self.session.leave_for(self.game.mode)


def name_of_limit(seconds: int) -> str:
    return _("{seconds} seconds", seconds=seconds) if seconds else _("no limit")
