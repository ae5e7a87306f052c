"""Three lives: a guess that earns no 0 costs one."""

from mastermind import kit


def on_guess(guess, black, white):
    lives = 3 - sum(line.black == 0 for line in kit.game().lines)
    kit.show("♥" * lives)
    if lives == 0:
        kit.game().give_up()


def on_new_game():
    kit.show("♥♥♥")


def on_start():
    on_guess("", 0, 0)  # the saved game may have lost some lives already
