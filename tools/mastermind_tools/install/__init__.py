"""Puts the firmware in a folder, on a board or into a UF2, and checks a board afterwards."""
