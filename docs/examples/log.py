"""A line in games.csv for each game, to open in a spreadsheet."""

from mastermind import kit


def write(result):
    game = kit.game()
    guesses = " ".join(line.guess for line in game.lines)
    with open("games.csv", "a") as log:
        if log.seek(0, 2) == 0:  # the end of the file is at 0, so it is new
            log.write("Mode,Code,Result,Count,Guesses\n")
        log.write(f"{game.mode},{game.secret},{result},{len(game.lines)},{guesses}\n")


def on_win(guesses):
    write("won")


def on_loss():
    write("lost")
