"""Puts the sheet together."""

from mastermind.engine.rules import Rules
from mastermind_tools.sheet.board import draw_board
from mastermind_tools.sheet.guide import LEFT, draw_guide
from mastermind_tools.sheet.pen import HEIGHT, SOFT, TINT, WIDTH, Pen
from mastermind_tools.sheet.words import describe

TITLE = "Pocket Mastermind"
BELOW_TITLE = 24


def sheet(rules: Rules, paper: str) -> bytes:
    """A PDF of one page."""
    pen = Pen(paper)
    pen.pdf.set_title(f"{TITLE} playing sheet")
    pen.pdf.set_lang("en-GB")
    draw_title(pen, rules)
    draw_board(pen, rules, BELOW_TITLE)
    draw_guide(pen, rules, BELOW_TITLE)
    draw_result(pen)
    return bytes(pen.pdf.output())


def draw_title(pen: Pen, rules: Rules) -> None:
    pen.text(0, 5, TITLE, 30, bold=True)
    pen.text(0, 15, describe(rules), 11, grey=SOFT)
    for y, role in ((6, "Code Master"), (15, "Code Cracker")):
        pen.text(LEFT, y, role, grey=SOFT)
        pen.rule(LEFT + 23, WIDTH, y + 1.4)


def draw_result(pen: Pen) -> None:
    top = HEIGHT - 14
    pen.box(LEFT, top, WIDTH - LEFT, HEIGHT - top, fill=TINT)
    x = pen.text(LEFT + 5, top + 7, "Cracked in", 11, bold=True)
    pen.box(x + 3, top + 2.5, 15, 9, edge=0.35)
    pen.text(x + 21, top + 7, "guesses", 11, bold=True)
