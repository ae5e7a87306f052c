"""What things are called, on the screen and on paper: rules, places, colours and key pegs."""

from mastermind.engine.rules import Line, Rules
from mastermind.words import N_, _

PRESET_NAMES = {"classic": N_("Classic"), "beginner": N_("Beginner"), "expert": N_("Expert")}
ROWS = "ABCDE"  # as they are said on the telephone
COLOURS = (N_("orange"), N_("green"), N_("red"), N_("purple"), N_("blue"), N_("yellow"))
COLOURS += (N_("pink"), N_("grey"))
# Translators: the name of your language, as its own speakers write it.
LANGUAGE = N_("English")
# Translators: who made the translation, in 16 letters at most.
CREDITS = N_("translator-credits")


def name_of(rules: Rules) -> str:
    """A preset's name, or else the rules themselves."""
    return _(PRESET_NAMES[rules.preset()]) if rules.preset() else describe(rules)


def describe(rules: Rules) -> str:
    if rules.repeats:
        return _("{rows} rows, pegs 1-{pegs}", rows=rules.rows, pegs=rules.pegs)
    return _("{rows} rows, pegs 1-{pegs} no repeats", rows=rules.rows, pegs=rules.pegs)


def spell(guess: str) -> str:
    """As it is read out: a line for each row."""
    return "\n".join(["%s %s" % (row, _(COLOURS[int(peg) - 1])) for row, peg in zip(ROWS, guess)])


def earned(line: Line) -> str:
    return "●" * line.black + "○" * line.white or _("none")


def translators() -> str:
    return "" if _(CREDITS) == CREDITS else _(CREDITS)
