"""Pocket Mastermind. Imports point one way: board, app, then ui and drivers, then engine."""
