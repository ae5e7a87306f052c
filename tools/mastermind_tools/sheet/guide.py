"""The column beside the board: the legend and the rules. Each part returns the y below it."""

from mastermind.engine.rules import PEGS, Rules, score
from mastermind.play.names import COLOURS
from mastermind.words import _
from mastermind_tools.sheet import words
from mastermind_tools.sheet.pen import LEADING, WIDTH, Pen

LEFT = 120


def draw_guide(pen: Pen, rules: Rules, top: float) -> float:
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
    for number, step in enumerate(words.steps(rules), 1):
        pen.text(LEFT, y, str(number), bold=True)
        y = pen.paragraph(LEFT + 4.5, y, step) + 1.2
    return y - 1.2


def example(pen: Pen, rules: Rules, y: float) -> float:
    secret, guess = words.example(rules)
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
    return pen.paragraph(LEFT, y - LEADING / 4, words.moral(rules))


def on_the_phone(pen: Pen, rules: Rules, y: float) -> float:
    secret, guess = words.example(rules)
    talk = {
        _("Cracker"): words.spoken_guess(3, guess),
        _("Master"): words.spoken_answer(*score(secret, guess)),
    }
    for speaker, speech in talk.items():
        pen.text(LEFT, y, speaker, bold=True, room=14.5)
        y = pen.paragraph(LEFT + 15.5, y, speech) + 1.2
    return pen.paragraph(LEFT, y, _("Both of you write it all down."))
