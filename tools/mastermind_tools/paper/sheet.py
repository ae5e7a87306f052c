"""The sheet: a title and the board, and beside them a guide to the game and the result."""

from mastermind.engine.rules import PEGS, Code, Rules, score
from mastermind.play.names import COLOURS, ROWS
from mastermind.words import _
from mastermind_tools.paper.pen import HEIGHT, LEADING, SOFT, TINT, WIDTH, Pen
from mastermind_tools.paper.words import colours, describe

TITLE = "Pocket Mastermind playing sheet"
BELOW_TITLE = 24
RESULT = 14  # the height of its box
RIGHT, LEFT = 112, 120  # the board's right edge, and the guide's left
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
    pen = Pen(paper, language)
    while draw_guide(pen, rules, BELOW_TITLE) > HEIGHT - RESULT and pen.scale > 0.5:
        pen = Pen(paper, language, scale=round(pen.scale - 0.05, 2))  # too long, so set it smaller
    pen.pdf.set_title(TITLE)
    draw_title(pen, rules)
    draw_board(pen, rules, BELOW_TITLE)
    draw_result(pen)
    return bytes(pen.pdf.output())


def draw_guide(pen: Pen, rules: Rules, top: float) -> float:
    """Like each of its parts, it returns the y below it."""
    parts = {
        _("Pegs"): pegs,
        _("Key pegs"): key_pegs,
        _("How to play"): how_to_play,
        _("Example"): example,
        _("On the phone"): on_the_phone,
    }
    y = top + 1.5
    for heading, part in parts.items():
        pen.rule(pen.text(LEFT, y, heading.upper(), 10, bold=True) + 2, WIDTH, y)
        y = part(pen, rules, y + 6.5) + 5
    return y - 5


def pegs(pen: Pen, rules: Rules, y: float) -> float:
    y = pen.paragraph(LEFT, y, _("Use numbers, symbols or colours.")) + 4
    per_column = (rules.pegs + 1) // 2
    pitch = min(10.5, 31.5 / per_column)
    for index, peg in enumerate(PEGS[: rules.pegs]):
        column, line = divmod(index, per_column)
        x, middle = LEFT + 34 * column, y + pitch * line
        pen.text(x, middle, peg, 13, bold=True)
        pen.peg(x + 9, middle, 0.41 * pitch, peg)
        pen.text(x + 15.3, middle, _(COLOURS[index]), 10, room=17)
    return y + pitch * per_column - 3


def key_pegs(pen: Pen, rules: Rules, y: float) -> float:
    kinds = [
        (pen.tick, "0", _("right peg, in the **right place**")),
        (pen.circle, "O", _("right peg, in a **wrong place**")),
    ]
    for mark, character, meaning in kinds:
        mark(LEFT + 1.7, y)
        pen.text(LEFT + 5, y, "=")
        pen.text(LEFT + 11, y, character, 11, bold=True, centred=True)
        y = pen.paragraph(LEFT + 16, y, meaning) + 1.5
    return pen.paragraph(LEFT, y, _("The handheld shows a zero and a letter O."))


def how_to_play(pen: Pen, rules: Rules, y: float) -> float:
    hide = _("Take a sheet each. The **Code Master** hides {rows} pegs at the top.")
    repeats = _("Any code or guess may repeat a peg."), _("No code or guess may repeat a peg.")
    steps = [
        f"{hide} {repeats[0] if rules.repeats else repeats[1]}",
        _("The **Code Cracker** fills in a guess."),
        _("The Master answers with key pegs, which tell how many, never which."),
        _("Get {rows} ticks within {guesses} guesses to win. Then swap: fewer guesses is better."),
    ]
    for number, step in enumerate(steps, 1):
        pen.text(LEFT, y, str(number), bold=True)
        y = pen.paragraph(LEFT + 4.5, y, step.format(rows=rules.rows, guesses=rules.guesses)) + 1.2
    return y - 1.2


def example_codes(rules: Rules) -> tuple[Code, Code]:
    """A secret and a guess. Where the rules allow it, the guess has a red peg to spare."""
    secret, guess = ("13221", "23312") if rules.repeats else ("13245", "23145")
    return secret[: rules.rows], guess[: rules.rows]


def example(pen: Pen, rules: Rules, y: float) -> float:
    secret, guess = example_codes(rules)
    y += 1.5
    pitch, key_pitch = (8, 4.6) if rules.rows < 5 else (6.4, 3.7)
    for label, code in ((_("Code"), secret), (_("Guess"), guess)):
        pen.text(LEFT, y, label, room=11.5)
        for row, peg in enumerate(code):
            pen.peg(LEFT + 16 + pitch * row, y, 0.425 * pitch, peg)
        y += 8.2
    black, white = score(secret, guess)
    for index, mark in enumerate([pen.tick] * black + [pen.circle] * white):
        mark(LEFT + 17.5 + pitch * rules.rows + key_pitch * index, y - 8.2)
    spare = _("A hidden peg gives one key peg at most, so the second red earns nothing.")
    swapped = _("Green and orange have changed places, so each earns a circle.")
    return pen.paragraph(LEFT, y - LEADING / 4, spare if rules.repeats else swapped)


def on_the_phone(pen: Pen, rules: Rules, y: float) -> float:
    secret, guess = example_codes(rules)
    black, white = score(secret, guess)
    a, b, *rest = [f"{ROWS[row]} {colour}" for row, colour in enumerate(colours(guess))]
    spoken = f"{a}, {b},\n" + ", ".join(rest)
    asked = _('"Guess {number}: {pegs}."', number=3, pegs=spoken)
    answer = _('"{black} in the right place,\n{white} in a wrong place."', black=black, white=white)
    for speaker, speech in ((_("Cracker"), asked), (_("Master"), answer)):
        pen.text(LEFT, y, speaker, bold=True, room=14.5)
        y = pen.paragraph(LEFT + 15.5, y, speech) + 1.2
    return pen.paragraph(LEFT, y, _("Both of you write it all down."))


def draw_title(pen: Pen, rules: Rules) -> None:
    pen.text(0, 5, "Pocket Mastermind", 30, bold=True)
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
        pen.disc(x, middle, HOLE, edge=0.7)
    pen.text(KEY_PEGS - 1, middle - 3.6, _("CODE"), 11, bold=True, centred=True, room=24)
    for y, label in ((0.8, _("Code Master") + ":"), (4.2, _("keep it covered"))):
        pen.text(KEY_PEGS - 1, middle + y, label, 8, grey=SOFT, centred=True, room=24)


def draw_line(pen: Pen, number: int, places: list[float], y: float) -> None:
    pen.text(7.5, y, str(number), 15, bold=True, centred=True)
    for x in places:
        pen.disc(x, y, HOLE)
    for across, down in CLUSTERS[len(places)]:
        left, top = KEY_PEGS + across * (KEY + GAP) / 2, y + down * (KEY + GAP) / 2
        pen.box(left - KEY / 2, top - KEY / 2, KEY, KEY, edge=0.25)


def draw_result(pen: Pen) -> None:
    top = HEIGHT - RESULT
    pen.box(LEFT, top, WIDTH - LEFT, HEIGHT - top, fill=TINT)
    x = pen.text(LEFT + 5, top + 7, _("Cracked in"), 11, bold=True, room=22)
    pen.box(x + 3, top + 2.5, 15, 9, edge=0.35)
    pen.text(x + 21, top + 7, _("guesses"), 11, bold=True)
