"""The screens: a key in, text out. No pins."""
