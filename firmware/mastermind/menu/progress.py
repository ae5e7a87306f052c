"""How the last ten games of a preset went. They are judged here, so that play never waits."""

from mastermind.engine.game import Game
from mastermind.engine.rules import PRESETS, Rules
from mastermind.menu.records import average, rounded, table
from mastermind.play import Session
from mastermind.play.names import name_of
from mastermind.ui.pages import Item, List, Page
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def start(session: Session) -> None:
    def item_for(rules: Rules) -> Item:
        return Item(name_of(rules), lambda: session.ui.push(Progress(session, rules)))

    session.ui.push(List(session.ui, _("Progress"), [item_for(rules) for _name, rules in PRESETS]))


class Progress(Page):
    def __init__(self, session: Session, rules: Rules) -> None:
        super().__init__(session.ui, name_of(rules), "", _("MENU: back"), {})
        self.session = session
        self.record = session.state.records[rules.preset()]
        pairs = [(past, game_from(past, rules)) for past in self.record.recent]
        self.games = [(past, game) for past, game in pairs if game]
        self.work = self.judge()
        if self.games:
            self.footer, self.keys = _("OK: the games"), {"ok": self.list_games}

    def judge(self) -> "Iterator[None]":
        found = []
        for past, game in self.games:
            if not is_judged(past):
                from mastermind.engine.solver.par import find_par
                from mastermind.engine.solver.verdict import BEST, Judgement

                best = 0
                for index in range(len(game.lines)):
                    best += Judgement(game.rules, game.lines, index).verdict == BEST
                    yield
                found.append((past, best, (yield from find_par(game.rules, game.secret))))
        for rating in found:  # all at once, so that they take one save
            self.record.rate(*rating)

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

    def list_games(self) -> None:
        items = [self.item_for(game) for _past, game in reversed(self.games)]
        self.ui.push(List(self.ui, _("Newest first"), items))

    def item_for(self, game: Game) -> Item:
        result = _("in {guesses}", guesses=len(game.lines)) if game.won() else _("lost")
        return Item(
            self.session.pegs(game.secret), lambda: self.session.open("review", game), result
        )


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
