"""How a player has done under one preset."""

from mastermind.engine.game import Game
from mastermind.engine.rules import MOST_GUESSES

RECENT = 10  # games that are kept whole


def classic_par(code: str) -> int:
    """pars.txt has a digit for each Classic code, so that a solo game need not load the solver."""
    with open(__file__.rpartition("records")[0] + "pars.txt", "rb") as file:
        file.seek(int(str(int(code) - 1111), 6))  # its pegs, less one each, are a number in base 6
        return int(file.read(1))


class Record:
    def __init__(self) -> None:
        self.wins = [0] * MOST_GUESSES  # games won in 1 guess, in 2, and so on
        self.helped = 0  # games won with a hint, which set no score
        self.lost = 0
        self.streak = 0
        self.best_streak = 0
        self.recent: list[dict] = []  # the last games, oldest first, as they are saved
        self.older = ""  # a word for each of the 90 before those, as docs/saves.md describes

    def hear(self, event: str, game: Game) -> None:
        """Takes in one of a game's announcements."""
        if event == "win" and not game.helped:
            self.wins[len(game.lines) - 1] += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif event in ("win", "loss", "hint"):
            self.streak = 0
            if event == "win":
                self.helped += 1
            elif event == "loss":
                self.lost += 1
        if event in ("win", "loss") and game.lines:
            self.keep(game)

    def keep(self, game: Game) -> None:
        past: dict = {"code": game.secret, "guesses": " ".join([it.guess for it in game.lines])}
        if game.helped:
            past["helped"] = True
        if game.rules.strict:
            past["strict"] = True
        self.recent.append(past)
        if len(self.recent) > RECENT:
            past = self.recent.pop(0)
            # To keep the save short, only one game in five waits here to be judged.
            waits = self.played() % 5 == 0 and "strict" not in past
            word = ("%s %s" % (past.get("code"), past.get("guesses"))).replace(" ", ",")
            word = "-" if "helped" in past else str(past.get("lost", word if waits else "-"))
            self.older = " ".join((self.older.split() + [word])[-90:])

    def rate(self, found: list[tuple[dict, int, int]], older: list[str]) -> None:
        """Keeps each game's lost guesses and par, so that it is judged only once."""
        for past, lost, par in found:
            past["lost"], past["par"] = lost, par
        self.older = " ".join(older)

    def played(self) -> int:
        return sum(self.wins) + self.helped + self.lost

    def best(self) -> int:
        """The fewest guesses that a win has taken, or 0 before the first win."""
        for guesses, count in enumerate(self.wins, 1):
            if count:
                return guesses
        return 0

    def is_new_best(self, game: Game) -> bool:
        """Whether this game, which is counted already, is the only one to be won so quickly."""
        guesses = len(game.lines)
        alone = self.best() == guesses and self.wins[guesses - 1] == 1
        return game.won() and not game.helped and alone
