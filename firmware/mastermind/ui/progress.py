"""How the last ten games of a preset went. They are judged here, so that play never waits."""

from mastermind.engine.game import Game
from mastermind.engine.rules import PRESETS, Rules
from mastermind.play.names import name_of
from mastermind.ui.pages import Item, List, Page
from mastermind.ui.records import average, rounded, table
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from mastermind.ui.session import Session


def start(ui: "Session") -> None:
    def item_for(rules: Rules) -> Item:
        return Item(name_of(rules), lambda: ui.push(Progress(ui, rules)))

    ui.push(List(ui, _("Progress"), [item_for(rules) for _name, rules in PRESETS]))


class Progress(Page):
    def __init__(self, ui: "Session", rules: Rules) -> None:
        super().__init__(ui, name_of(rules), "", _("MENU: back"), {})
        self.record = ui.state.records[rules.preset()]
        pairs = [(past, game_from(past, rules)) for past in self.record.recent]
        self.games = [(past, game) for past, game in pairs if game]
        self.judging = self.judge()
        if self.games:
            self.footer, self.keys = _("OK: the games"), {"ok": self.list_games}

    def judge(self) -> "Iterator[bool]":
        """Pauses after each guess, for the keys. What it finds is saved, and not sought again."""
        waiting = [(past, game) for past, game in self.games if not is_judged(past)]
        for past, game in waiting:
            from mastermind.engine.solver.verdict import BEST, Judgement, par

            best = 0
            for index in range(len(game.lines)):
                best += Judgement(game.rules, game.lines, index).verdict == BEST
                yield True
            past["best"], past["par"] = best, par(game.rules, game.secret)
            yield True
        if waiting:
            self.ui.state.changed = True
        while True:
            yield False

    def tick(self) -> int:
        if not self.ui.has_shown(self):
            return 1
        return 1 if next(self.judging) else 0

    def prepare(self) -> None:
        # A win with a hint sets no score, and a hint is not the player's own guess.
        scored = [(past, game) for past, game in self.games if not (game.helped and game.won())]
        own = [(past, game) for past, game in scored if not game.helped]
        mean = average(sum(game.cost() for _past, game in scored), len(scored))
        par = share = "..."
        if all(is_judged(past) for past, _game in self.games):
            par = average(sum(past["par"] for past, _game in scored), len(scored))
            best = sum(past["best"] for past, _game in own)
            guesses = sum(len(game.lines) for _past, game in own)
            share = "%d%%" % rounded(100 * best, guesses) if own else "-"
        streak = table([(_("Best streak"), self.record.best_streak)])
        figures = table([(_("Average"), mean), (_("Par"), par), (_("Rated best"), share)])
        self.text = "\n".join([streak, "", _("Last ten games:"), figures])
        super().prepare()

    def list_games(self) -> None:
        items = [self.item_for(game) for _past, game in reversed(self.games)]
        self.ui.push(List(self.ui, _("Newest first"), items))

    def item_for(self, game: Game) -> Item:
        def review() -> None:
            from mastermind.ui.explain import Overview, Review

            self.ui.push(Overview(self.ui, Review(game, game.secret), 0))

        result = _("in {guesses}", guesses=len(game.lines)) if game.won() else _("lost")
        return Item(self.ui.looks.pegs(game.secret), review, result)


def game_from(past: dict, rules: Rules) -> Game | None:
    """Plays one of a record's recent games again. None if it makes no sense."""
    game = Game(rules.made_strict(bool(past.get("strict"))), "solo")
    game.helped = bool(past.get("helped"))
    code, guesses = past.get("code", ""), str(past.get("guesses")).split()
    if not (guesses and rules.is_code(code)) or rules.problem_with(code):
        return None
    game.hide(code)
    for guess in guesses:
        if game.over() or not rules.is_code(guess) or rules.problem_with(guess):
            return None
        game.play(guess)
    return game


def is_judged(past: dict) -> bool:
    return past.get("best") in range(11) and past.get("par") in range(11)
