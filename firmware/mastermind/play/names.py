"""What things are called, on the screen and on paper: rules, places, colours and riddle levels."""

from mastermind.engine.rules import Rules
from mastermind.words import N_, _

PRESET_NAMES = {"classic": N_("Classic"), "beginner": N_("Beginner"), "expert": N_("Expert")}
LEVEL_NAMES = (N_("Gentle"), N_("Easy"), N_("Tricky"), N_("Hard"), N_("Fiendish"))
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


def translators() -> str:
    return "" if _(CREDITS) == CREDITS else _(CREDITS)
