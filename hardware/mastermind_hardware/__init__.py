"""Generates the drawings, the board and the case from the wiring in firmware/config.py."""
