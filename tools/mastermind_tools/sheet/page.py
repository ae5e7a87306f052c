"""The sheet: a title, the board that is played on, and the result, beside guide.py's column."""

from mastermind.engine.rules import Rules
from mastermind.play.names import ROWS
from mastermind.words import _
from mastermind_tools.sheet.guide import LEFT, draw_guide
from mastermind_tools.sheet.pen import HEIGHT, SOFT, TINT, WIDTH, Pen
from mastermind_tools.sheet.words import describe

TITLE = "Pocket Mastermind"
BELOW_TITLE = 24
RESULT = 14  # the height of its box
RIGHT = 112  # the board's edge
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


def sheet(rules: Rules, paper: str, language: str = "en") -> bytes:
    """A PDF of one page, in the language that `_` now gives."""
    pen = page_with_guide(rules, paper, language)
    pen.pdf.set_title(f"{TITLE} playing sheet")
    draw_title(pen, rules)
    draw_board(pen, rules, BELOW_TITLE)
    draw_result(pen)
    return bytes(pen.pdf.output())


def page_with_guide(rules: Rules, paper: str, language: str, scale: float = 1) -> Pen:
    """A guide that is too wordy for its column is set again, smaller."""
    pen = Pen(paper, language)
    pen.scale = scale
    if draw_guide(pen, rules, BELOW_TITLE) > HEIGHT - RESULT and scale > 0.5:
        return page_with_guide(rules, paper, language, scale - 0.05)
    return pen


def draw_title(pen: Pen, rules: Rules) -> None:
    pen.text(0, 5, TITLE, 30, bold=True)
    pen.text(0, 15, describe(rules), 11, grey=SOFT, room=LEFT - 5)
    for y, role in ((6, _("Code Master")), (15, _("Code Cracker"))):
        pen.text(LEFT, y, role, grey=SOFT, room=22)
        pen.rule(LEFT + 23, WIDTH, y + 1.4)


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


def draw_result(pen: Pen) -> None:
    top = HEIGHT - RESULT
    pen.box(LEFT, top, WIDTH - LEFT, HEIGHT - top, fill=TINT)
    x = pen.text(LEFT + 5, top + 7, _("Cracked in"), 11, bold=True, room=22)
    pen.box(x + 3, top + 2.5, 15, 9, edge=0.35)
    pen.text(x + 21, top + 7, _("guesses"), 11, bold=True)
