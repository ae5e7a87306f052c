"""A match between two sides. Its numbers live in the `notes` of the game being played."""

from mastermind.engine.game import Game

# The notes: games agreed, seconds for a line or 0, games finished before this one, each side's
# lines in those, and whether the Code Cracker has taken the device.
GAMES, SECONDS, PLAYED, LINES_1, LINES_2, CRACKING = range(6)


def cracker(game: Game) -> int:
    """The side, 1 or 2, that guesses in this game. Side 1 makes the first code."""
    return 2 - game.notes[PLAYED] % 2


def standings(game: Game) -> list[int]:
    """Each side's lines, with this game's once it is over. Nothing is stored twice."""
    totals = game.notes[LINES_1 : LINES_2 + 1]
    if game.over():
        totals[cracker(game) - 1] += len(game.lines) if game.won() else game.rules.guesses + 1
    return totals


def finished(game: Game) -> bool:
    return game.over() and game.notes[PLAYED] + 1 >= game.notes[GAMES]


def next_game(game: Game) -> Game:
    """The same rules, with the roles swapped."""
    following = Game(game.rules, game.mode)
    following.notes = game.notes[:PLAYED] + [game.notes[PLAYED] + 1] + standings(game) + [0]
    return following
