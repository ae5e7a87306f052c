"""Riddles on paper: six to a page, with the answers on pages of their own. Lengths are in mm."""

from collections.abc import Sequence

from mastermind.engine.riddle import LEVELS, PEGS, ROWS, Riddle, pegs_in
from mastermind.engine.rules import Line
from mastermind.menu.solution import crossed_out, reasoning
from mastermind.modes.riddle import LEVEL_NAMES
from mastermind.play.names import ROWS as LETTERS
from mastermind.words import _
from mastermind_sim.game.pegs import COLOURS
from mastermind_tools.paper.pen import HEIGHT, INK, SOFT, TINT, WHITE, WIDTH, Pen

TITLE = "Pocket Mastermind riddles"
PER_PAGE = 6
TOP, GAP = 33, 4
CARD_WIDTH, CARD_HEIGHT = (WIDTH - GAP) / 2, (HEIGHT - TOP - 2 * GAP) / 3
PITCH = 10.5  # between the pegs of a clue
STEP = 4.2  # between the steps of an answer


def worksheets(riddles: Sequence[Riddle], paper: str, language: str = "en") -> bytes:
    pen = Pen(paper, language)
    pen.pdf.set_title(TITLE)
    for index, riddle in enumerate(riddles):
        down, across = divmod(index % PER_PAGE, 2)
        if index % PER_PAGE == 0:
            if index:
                pen.add_page()
            draw_heading(pen)
        draw_card(pen, riddle, across * (CARD_WIDTH + GAP), TOP + down * (CARD_HEIGHT + GAP))
    y = HEIGHT
    for riddle in riddles:
        if y + 5 + STEP * len(riddle.steps) > HEIGHT:
            pen.add_page()
            pen.text(0, 5, _("Answers"), 26, bold=True)
            y = 18
        draw_answer(pen, riddle, y)
        y += 5 + STEP * len(riddle.steps)
    return bytes(pen.pdf.output())


def draw_heading(pen: Pen) -> None:
    pen.text(0, 5, _("Mastermind riddles"), 26, bold=True, room=110)
    pen.rule(pen.text(115, 7, _("Name"), grey=SOFT) + 2, WIDTH, 8.4)
    pen.text(0, 16, _("Exactly one code fits all the clues. Which?"), 11, bold=True, room=96)
    pen.text(0, 22, _("Each place, A to D, has a peg from 1 to 6. Pegs may repeat."), room=96)
    pen.text(0, 27, _("In the small grid, cross out what each place cannot be."), room=96)
    pen.tick(102, 16)
    pen.text(106, 16, _("One peg is right, and in the right place."))
    pen.circle(102, 22)
    pen.text(106, 22, _("One peg is right, but in a wrong place."))
    pen.text(100.5, 27, _("A peg of the code gives one key peg at most."))


def draw_card(pen: Pen, riddle: Riddle, left: float, top: float) -> None:
    pen.box(left, top, CARD_WIDTH, CARD_HEIGHT, edge=0.35)
    pen.text(left + 4, top + 6, _("Riddle {number}", number=riddle.number), 13, bold=True)
    pen.text(left + 55, top + 6, _(LEVEL_NAMES[riddle.level - 1]), grey=SOFT, room=15)
    for level in range(LEVELS):
        fill = INK if level < riddle.level else WHITE
        pen.box(left + 71 + 3.3 * level, top + 4.8, 2.4, 2.4, fill=fill, edge=0.2)

    places = [left + 9 + PITCH * row for row in ROWS]
    for letter, x in zip(LETTERS, places, strict=False):
        pen.text(x, top + 13, letter, 8, grey=SOFT, centred=True)
    pitch = min(10, 41 / len(riddle.clues))
    for index, clue in enumerate(riddle.clues):
        draw_clue(pen, clue, places, top + 15.5 + pitch * (index + 0.5), 0.44 * pitch)

    pen.box(left + 2, top + CARD_HEIGHT - 14, CARD_WIDTH - 4, 12, fill=TINT)
    for x in places:
        pen.disc(x, top + CARD_HEIGHT - 8, 4.6)
    pen.text(places[-1] + 8, top + CARD_HEIGHT - 8, _("The code"), bold=True)
    draw_notes(pen, left + 71.5, top + 13)


def draw_clue(pen: Pen, clue: Line, places: list[float], y: float, radius: float) -> None:
    for x, peg in zip(places, clue.guess, strict=True):
        draw_peg(pen, x, y, radius, peg)
    left = places[-1] + 8
    marks = [pen.tick] * clue.black + [pen.circle] * clue.white
    for index, mark in enumerate(marks):
        mark(left + 1.5 + 4.2 * index, y)
    if not marks:
        pen.text(left, y, _("nothing"), 8, grey=SOFT, room=18)


def draw_peg(pen: Pen, x: float, y: float, radius: float, peg: str) -> None:
    """Its number on a tint of its colour, since a number is what the pupil has to write."""
    pen.disc(x, y, radius, 0.25, [(part + WHITE) // 2 for part in COLOURS[peg]])
    pen.text(x, y, peg, 3.1 * radius, bold=True, centred=True)


def draw_notes(pen: Pen, left: float, top: float) -> None:
    for row in ROWS:
        x = left + 4.6 * row
        pen.text(x, top, LETTERS[row], 8, grey=SOFT, centred=True)
        pen.box(x - 2, top + 3, 4, 37, fill=TINT)
        for down, peg in enumerate(PEGS):
            pen.text(x, top + 6.5 + 6 * down, peg, 9, grey=SOFT, centred=True)


def draw_answer(pen: Pen, riddle: Riddle, y: float) -> None:
    """The code, and beside it each step of the solution, after the guesses that it uses."""
    pen.rule(0, WIDTH, y - 4.6, 0.1)
    pen.text(0, y, str(riddle.number), 11, bold=True)
    for row, peg in enumerate(riddle.code):
        draw_peg(pen, 13 + 6.6 * row, y, 3, peg)
    for index, step in enumerate(riddle.steps):
        guesses = ", ".join(riddle.clues[clue].guess for clue in step.clues)
        gone = crossed_out(riddle, index)
        marks = ", ".join(LETTERS[row] + peg for row in ROWS for peg in pegs_in(gone, row))
        cross_out = _("Cross out {pegs}.", pegs=marks)
        words = reasoning(riddle, index, str, (_("ticks"), _("circles")), cross_out)
        pen.text(39, y + STEP * index, guesses, 8.5, bold=True, room=23)
        pen.text(63, y + STEP * index, words.replace("\n", " "), 8.5)
