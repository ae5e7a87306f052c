"""A servo on GP0 that opens a box on a win, and locks it for the next game."""

from machine import PWM, Pin

from mastermind import kit

LOCKED, OPEN = 1_000_000, 2_000_000  # the pulse that a servo turns to, in nanoseconds

servo = PWM(Pin(0), freq=50)  # it needs its own supply: see the add-on socket in hardware/


def on_start():
    servo.duty_ns(OPEN if kit.game().won() else LOCKED)


def on_win(guesses):
    servo.duty_ns(OPEN)


def on_new_game():
    servo.duty_ns(LOCKED)
