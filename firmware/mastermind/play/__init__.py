"""The session: how a game begins, how it is left, and what follows its changes."""

from mastermind.engine.game import Game
from mastermind.engine.rules import PEGS

RESULT_STAYS_MS = 1000  # one OK too many must not sweep the end of a game away
SYMBOLS = "◆▲♥■✚★☾⧗"

# A note is hertz and milliseconds, and 0 hertz is a rest.
# A piezo is loudest between 2000 and 4000 hertz, and hardly sounds below 500.
BLACK_PEG = ((2093, 30), (0, 60))
WHITE_PEG = ((1047, 30), (0, 60))
NO_PEGS = ((523, 60),)
TUNES = {
    "win": ((1047, 90), (1319, 90), (1568, 90), (2093, 240)),
    "loss": ((0, 100), (784, 150), (659, 150), (523, 300)),
    "hurry": ((1568, 20),),
}


class Session:
    running: "Session | None" = None  # there is only ever one, and this is how kit.py finds it
    mode: "Mode"  # these two are set by `start_mode`
    game: Game

    def __init__(
        self,
        state: "State",
        ui: "Ui",
        hardware: "Hardware",
        load_mode: "Callable[[str], type[Mode]]",
        open_feature: "Callable[..., None]",
    ) -> None:
        Session.running = self
        self.state = state
        self.ui = ui
        self.hardware = hardware
        self.load_mode = load_mode
        self.open = open_feature  # such as open("hint"), for menu/hint.py
        self.news: list[tuple] = []  # what the game has announced, such as ("win", 5)
        self.seen: tuple = ()  # the game, as it was when the mode last chose its screen
        self.ended_at = -RESULT_STAYS_MS  # so that OK works at once on a game that ended earlier
        # What add-ons have given: themselves, a few characters for the board, and peg symbols.
        self.addons: Any = None
        self.badge = ""
        self.own_symbols = ""

    # Beginning and leaving

    def new_game(self, mode: str = "", rules: "Rules | None" = None, **memory: object) -> None:
        """In the mode and under the rules that the player has chosen, unless others are given.

        A solo game that was kept for later comes back in place of a new one.
        """
        state = self.state
        mode = mode or state.next_mode or self.game.mode
        is_loaded = hasattr(self, "mode") and mode == self.game.mode
        kind = type(self.mode) if is_loaded else self.load_mode(mode)
        state.game, state.next_mode = Game(rules or state.rules, mode, kind.counts), ""
        if mode == "solo" and state.parked:
            state.game, state.parked = state.parked, None
        state.game.memory.update(memory)
        state.game.announce("new game")
        self.start_mode(kind(self))

    def start_mode(self, mode: "Mode") -> None:
        self.mode, self.game, self.seen = mode, mode.game, ()
        self.ui.home()
        mode.start()
        self.follow_game()

    def go_on(self) -> None:
        """Leaves a game that is over."""
        if self.state.next_mode:
            self.new_game()
        else:
            self.ui.home()
            self.mode.go_on()

    def leave_for(self, mode: str) -> None:
        """Begins a game of this mode, but asks first if that costs anything."""
        if self.mode.at_stake():
            self.open("leave", mode)
        else:
            self.new_game(mode)

    def has_just_ended(self) -> bool:
        return self.ui.clock.now() < self.ended_at + RESULT_STAYS_MS

    # Following changes

    def follow_game(self) -> None:
        """Counts the game's news in the records. After a change, asks the mode for its screen."""
        game = self.game
        while game.news:
            self.news.append(game.news.pop(0))
            event = self.news[-1][0]
            if event != "guess" and (record := self.state.record()):
                record.hear(event, game)
            if event in ("win", "loss"):
                self.ended_at = self.ui.clock.now()
                self.state.has_won |= event == "win"
        if not game.is_like(self.seen):
            self.seen = game.snapshot()
            self.ui.stack[0] = self.mode.screen()
            self.ui.redraw()

    def announce_news(self) -> None:
        """To the buzzer and the add-ons."""
        while self.news:
            news = self.news.pop(0)
            event, notes = news[0], TUNES.get(news[0], ())
            if event == "guess":
                notes = (BLACK_PEG * news[2] + WHITE_PEG * news[3])[:-1] or NO_PEGS
            if event in ("guess", "win"):  # so that the sounds keep up with a quick player
                self.ui.buzzer.stop()
            if notes:
                self.ui.buzzer.play(notes)
            if self.addons:
                self.addons.hear(news)

    def translate_screen(self) -> None:
        """The language has changed. What is half typed stays."""
        typed = self.ui.stack[0].typed
        self.ui.stack = [self.mode.screen()]
        self.ui.stack[0].typed = typed

    def pegs(self, code: str) -> str:
        """A code as the player has chosen to see it."""
        symbols = self.own_symbols or (SYMBOLS if self.state.settings["symbols"] else "")
        if not symbols:
            return code
        shown = dict(zip(PEGS, symbols))
        return "".join([shown.get(peg, peg) for peg in code])
