"""Pocket Mastermind. Imports point one way: board, app, then ui and drivers, then engine.

engine/   the game itself: no screen, no keys, no clock
ui/       the screens: a key in, text out, and no pins
drivers/  the display and the keys, handed their pins and bus
"""
