"""The part of the sheet that is played on: the secret's slot, and a line for each guess."""

from mastermind.engine.rules import Rules
from mastermind.play.names import ROWS
from mastermind.words import _
from mastermind_tools.sheet.pen import HEIGHT, SOFT, TINT, Pen

RIGHT = 112
PLACES, KEY_PEGS = 50, 99  # the x of the middle of each
PITCH, HOLE, SPAN = 17.5, 6.6, 57  # of the holes for pegs, and the most from first to last
KEY, GAP = 7, 0.8  # the side of the box for one key peg, and the space between two
SLOT, LETTERS = 23, 11  # heights
# Key pegs are in a cluster, so that none seems to belong to a place.
CLUSTERS = {
    3: [(-1, -1), (1, -1), (0, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-2, -1), (0, -1), (2, -1), (-1, 1), (1, 1)],
}


def draw_board(pen: Pen, rules: Rules, top: float) -> None:
    pitch = min(PITCH, SPAN / (rules.rows - 1))
    places = [PLACES + pitch * (row - (rules.rows - 1) / 2) for row in range(rules.rows)]
    draw_slot(pen, places, top)

    y = top + SLOT + LETTERS - 4
    pen.text(7.5, y, _("Guess"), 8, grey=SOFT, centred=True, room=15)
    for letter, x in zip(ROWS, places, strict=False):
        pen.text(x, y, letter, 13, bold=True, centred=True)
    pen.text(KEY_PEGS, y, _("Key pegs"), 8, grey=SOFT, centred=True, room=26)

    first = top + SLOT + LETTERS
    height = (HEIGHT - first) / rules.guesses
    for line in range(rules.guesses):
        if line % 2 == 0:
            pen.box(0, first + line * height, RIGHT, height, fill=TINT)
        draw_line(pen, line + 1, places, first + (line + 0.5) * height)


def draw_slot(pen: Pen, places: list[float], top: float) -> None:
    middle = top + SLOT / 2
    pen.box(0, top, RIGHT, SLOT, edge=0.9)
    pen.text(8, middle, "?", 24, bold=True, centred=True)
    for x in places:
        pen.hole(x, middle, HOLE, edge=0.7)
    pen.text(KEY_PEGS - 1, middle - 3.6, _("CODE"), 11, bold=True, centred=True, room=24)
    for y, words in ((0.8, _("Code Master") + ":"), (4.2, _("keep it covered"))):
        pen.text(KEY_PEGS - 1, middle + y, words, 8, grey=SOFT, centred=True, room=24)


def draw_line(pen: Pen, number: int, places: list[float], y: float) -> None:
    pen.text(7.5, y, str(number), 15, bold=True, centred=True)
    for x in places:
        pen.hole(x, y, HOLE)
    for across, down in CLUSTERS[len(places)]:
        left, top = KEY_PEGS + across * (KEY + GAP) / 2, y + down * (KEY + GAP) / 2
        pen.box(left - KEY / 2, top - KEY / 2, KEY, KEY, edge=0.25)
