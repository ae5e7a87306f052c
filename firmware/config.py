"""The wiring. Numbers are GPIO numbers (4 means GP4), not the Pico's pin numbers."""

# The 128x64 I2C OLED. Give OLED_RESET a number only if your module has a RES pin.
# SDA and SCL must be one of the Pico's I2C pairs, such as 0 and 1, 4 and 5, or 20 and 21.
OLED_SDA = 4
OLED_SCL = 5
OLED_RESET = None

# Each key joins its pin to ground.
ROW_KEYS = (6, 7, 8, 9)  # rows 1 to 4, also labelled A to D
PEG_KEYS = (10, 11, 12, 13, 14, 15)  # pegs 1 to 6

# For a ten-key build, set both to None. Holding a peg key is then OK, and a row key MENU.
OK_KEY = 16
MENU_KEY = 17
