"""Rules and codes in words, for the sheet and for a list of puzzles."""

from mastermind.engine.rules import Code, Rules
from mastermind.play.names import COLOURS, name_of
from mastermind.words import _


def colours(code: Code) -> list[str]:
    return [_(COLOURS[int(peg) - 1]) for peg in code]


def describe(rules: Rules) -> str:
    return _(
        "{name} rules: {rows} places, pegs 1 to {pegs}, {repeats}",
        name=name_of(rules) if rules.preset() else _("Custom"),
        rows=rules.rows,
        pegs=rules.pegs,
        repeats=_("repeats allowed") if rules.repeats else _("no repeats"),
    )
