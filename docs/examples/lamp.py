"""A lamp on GP20 that lights for a second after a guess with a 0."""

from machine import Pin

from mastermind import kit

lamp = Pin(20, Pin.OUT)  # GP20, a 330 ohm resistor, the LED's long leg; its short leg to GND


def on_guess(guess, black, white):
    if black:
        lamp.on()
        kit.after(1000, lamp.off)
