"""Pocket Mastermind. Imports point one way, down this list.

pico.py   the chip: its pins, its sleep, its battery and the main loop
app.py    one step: a key, the picture, the save
menu/     the menu, and a file for each thing that it opens
modes/    a file for each way to play
kit/      what add-ons call, and what runs them
play/     the session, Mode and the board
save/     all that outlasts the power switch
ui/       screens and pages, which know no game
drivers/  the display, the keys and the buzzer, handed their pins
engine/   the game itself: facts and reasons, but no words, keys or clock
"""
