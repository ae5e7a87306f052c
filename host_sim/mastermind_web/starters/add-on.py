# This is an add-on. Change it, and the game restarts.
# To win, click the handheld and type the code shown under it.
from mastermind import kit


def on_win(guesses):
    kit.tune("C E G C6:2")
    kit.say(f"Won in {guesses}.\nWell done!")
