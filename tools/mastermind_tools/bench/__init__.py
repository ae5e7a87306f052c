"""Measures the firmware on the emulated Pico, and the commands on this machine."""
