"""The records of each preset: its figures, a bar chart of its wins, and the player's progress."""

from mastermind.engine.game import Game
from mastermind.engine.records import Record
from mastermind.engine.rules import PRESETS, Rules
from mastermind.play import Session
from mastermind.play.names import name_of
from mastermind.save import State
from mastermind.ui.pages import BODY_LINES, Item, List, Page
from mastermind.words import _

LONGEST_BAR = 8
CLEAR_CHANGE = 15  # in 100ths of a guess for each game


def pages(state: State) -> list[tuple]:
    """For help.py's `Booklet`."""
    pages = []
    for name, rules in PRESETS:
        record = state.records[name]
        if record.played() or not rules.big():
            pages += [(figures, rules, record), (chart, record.wins)]
    return pages


def figures(rules: Rules, record: Record) -> tuple[str, str]:
    won = sum(record.wins)
    guesses = sum([length * count for length, count in enumerate(record.wins, 1)])
    rows = (
        (_("Played"), record.played()),
        (_("Won"), won),
        (_("With a hint"), record.helped),
        (_("Best"), record.best() if won else "-"),
        (_("Average"), average(guesses, won)),
        (_("Streak"), record.streak),
    )
    return name_of(rules), table(rows)


def average(total: int, count: int) -> str:
    """To one decimal place, or a dash if there is nothing to average."""
    if not count:
        return "-"
    # A half goes up. Floats would round differently on the Pico and the desktop.
    tenths = (20 * total + count) // (2 * count)
    return "%d.%d" % divmod(tenths, 10)


def table(rows: "Sequence[tuple[str, object]]") -> str:
    return "\n".join(["%s\t%s" % row for row in rows])


def chart(wins: list[int]) -> tuple[str, str]:
    """A bar for each number of guesses, from the best win on. The last takes all that are left."""
    best = min([guesses for guesses, count in enumerate(wins) if count] or [0])
    first = min(best, len(wins) - BODY_LINES)
    last = first + BODY_LINES - 1
    counts = wins[first:last] + [sum(wins[last:])]
    rows, most = [], max(counts) or 1
    for guesses, count in enumerate(counts, first + 1):
        and_more = "+" if last < guesses < len(wins) else " "
        bar = "▄" * ((LONGEST_BAR * count + most - 1) // most)  # even one win shows
        rows.append("%2d%s%s\t%d" % (guesses, and_more, bar, count))
    return _("Guesses per win"), "\n".join(rows)


def start(session: Session) -> None:
    """The menu's Progress."""

    def item_for(rules: Rules) -> Item:
        return Item(name_of(rules), lambda: session.ui.push(Progress(session, rules)))

    session.ui.push(List(session.ui, _("Progress"), [item_for(rules) for _name, rules in PRESETS]))


class Progress(Page):
    """How the last games went. They are judged here, so that play never waits."""

    def __init__(self, session: Session, rules: Rules) -> None:
        super().__init__(session.ui, name_of(rules), "", _("MENU: back"), {})
        self.session = session
        self.record = session.state.records[rules.preset()]
        pairs = [(past, game_from(past, rules)) for past in self.record.recent]
        self.games = [(past, game) for past, game in pairs if game]
        self.rules = rules
        self.work = self.judge()
        if self.games:
            self.footer, self.keys = _("OK: the games"), {"ok": self.list_games}

    def judge(self) -> "Iterator[None]":
        found, older = [], self.record.older.split()
        for past, game in self.games:
            if not is_judged(past):
                from mastermind.engine.solver.survey import find_par

                lost = yield from guesses_lost(game)
                found.append((past, lost, (yield from find_par(game.rules, game.secret))))
        for at, word in enumerate(older):
            if "," in word:
                code, guesses = word.replace(",", " ").split(" ", 1)
                game = game_from({"code": code, "guesses": guesses}, self.rules)
                older[at] = str((yield from guesses_lost(game))) if game else "-"
        self.record.rate(found, older)  # all at once, so that they take one save

    def prepare(self) -> None:
        # A win with a hint sets no score, and a hint is not the player's own guess.
        scored = [(past, game) for past, game in self.games if not (game.helped and game.won())]
        mean = average(sum(game.cost() for _past, game in scored), len(scored))
        par, lost, change = "...", "...", _("Thinking...")
        if not self.work:  # the games are all judged
            par = average(sum(past["par"] for past, _game in scored), len(scored))
            losses = [past["lost"] for past, game in scored if game.over() and not game.helped]
            lost = mean_loss(losses)
            older = [int(it) if it.isdigit() else None for it in self.record.older.split()]
            change = trend(older + losses)
        streak = table([(_("Best streak"), self.record.best_streak)])
        figures = table([(_("Average"), mean), (_("Par"), par), (_("Guesses lost"), lost)])
        self.text = "\n".join([streak, _("Last ten games:"), figures, change])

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
    return type(past.get("lost")) is int and past.get("par") in range(11)


def guesses_lost(game: Game) -> "Generator[None, None, int]":
    """What a game's guesses cost between them, in 100ths. -1 if it was given up early."""
    if not game.over():
        return -1
    from mastermind.engine.solver.verdict import Judgement

    lost = 0
    for index in range(len(game.lines)):
        lost += Judgement(game.rules, game.lines, index).cost
        yield
    return lost


def mean_loss(losses: list[int]) -> str:
    return average(sum(losses), 100 * len(losses))


def trend(losses: "Sequence[int | None]") -> str:
    """Compares the earlier half of the games with the later, if each has five that are judged."""
    half = len(losses) // 2
    then, now = ([it for it in part if it is not None] for part in (losses[:half], losses[half:]))
    if min(len(then), len(now)) < 5:
        return ""
    gain = sum(then) // len(then) - sum(now) // len(now)
    word = _("Steady") if abs(gain) <= CLEAR_CHANGE else _("Better") if gain > 0 else _("Worse")
    return word + "\t" + mean_loss(then) + "→" + mean_loss(now)
