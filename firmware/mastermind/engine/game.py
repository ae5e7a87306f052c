"""The game in progress, and all else that outlasts the power switch."""

import json
from binascii import crc32

from mastermind.engine.rules import CLASSIC, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Line

VERSION = 1  # of the save's format


class Game:
    """Every mode plays this same game."""

    def __init__(self, rules: Rules, mode: str) -> None:
        self.rules = rules
        self.mode = mode
        self.secret = ""  # empty until it is made, and for as long as only a person knows it
        self.lines: list[Line] = []
        self.counts = mode == "solo"  # whether its result belongs in the records
        self.helped = self.given_up = False
        self.notes: list[int] = []  # whatever else its mode has to remember

    def won(self) -> bool:
        return bool(self.lines) and self.lines[-1][1] == self.rules.rows

    def over(self) -> bool:
        return self.given_up or len(self.lines) == self.rules.guesses or self.won()

    def problem_with(self, guess: str) -> str | None:
        """Why the guess cannot be played now, in words that fit beside the board."""
        for number, line in enumerate(self.lines, 1):
            if line[0] == guess:
                return f"Same\nas\ntry {number}"
        return self.rules.problem_with(guess)


class State:
    def __init__(self) -> None:
        self.rules = CLASSIC  # for the next game
        self.game = Game(CLASSIC, "solo")
        self.settings = {"symbols": 0, "ticks": 0, "contrast": 144, "offset": 0, "flip": 0}
        # For Classic and for Beginner: games lost, games won in 1 to 10 moves, the streak.
        self.records = [[0] * 12, [0] * 12]
        self.changed = False  # set this, and the app saves

    def encode(self) -> bytes:
        """The save file. docs/saves.md describes it, and restore.py reads it."""
        game = self.game
        fields = [VERSION, self.rules.fields(), self.settings, self.records]
        fields += [game.rules.fields(), game.mode, game.secret, game.lines, game.notes]
        fields += [game.counts, game.helped, game.given_up]
        body = json.dumps(fields).replace(" ", "").encode()
        return b"%08x " % crc32(body) + body
