"""A logo at power-on, and falling crowns after a win."""

import random

from mastermind import kit

crown = kit.picture("""
    #.....#.....#
    ##...###...##
    ###.#####.###
    #############
    .##.##.##.##.
    .###########.
""")
crowns = [[x, random.randrange(64)] for x in range(0, 120, 19)]


def logo(pixels):
    pixels.rect(0, 0, 128, 64, 1)
    pixels.blit(crown, 64 - crown.width // 2, 20)
    pixels.text("MASTERMIND", 24, 32)


def rain(pixels):
    pixels.fill(0)
    for place in crowns:
        place[1] = (place[1] + 2) % 64
        pixels.blit(crown, place[0], place[1])


def on_start():
    kit.draw(logo)
    kit.after(1500, kit.close)


def on_win(guesses):
    kit.draw(rain, every_ms=50)
    kit.after(2000, kit.close)
