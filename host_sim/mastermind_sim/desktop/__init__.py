"""Runs a MicroPython program on CPython, with stand-ins for what a board has built in."""
