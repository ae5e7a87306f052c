"""What the sheet says, for any rules. Words between ** are bold."""

from mastermind.engine.rules import Code, Rules
from mastermind.play.names import COLOURS, ROWS, name_of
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


def steps(rules: Rules) -> list[str]:
    rows = rules.rows
    hide = _("Take a sheet each. The **Code Master** hides {rows} pegs at the top.", rows=rows)
    repeats = _("Any code or guess may repeat a peg."), _("No code or guess may repeat a peg.")
    return [
        f"{hide} {repeats[0] if rules.repeats else repeats[1]}",
        _("The **Code Cracker** fills in a guess."),
        _("The Master answers with key pegs, which tell how many, never which."),
        _(
            "Get {rows} ticks within {guesses} guesses to win. Then swap: fewer guesses is better.",
            rows=rows,
            guesses=rules.guesses,
        ),
    ]


def example(rules: Rules) -> tuple[Code, Code]:
    """A secret and a guess. Where the rules allow it, the guess has a red peg to spare."""
    secret, guess = ("13221", "23312") if rules.repeats else ("13245", "23145")
    return secret[: rules.rows], guess[: rules.rows]


def moral(rules: Rules) -> str:
    if rules.repeats:
        return _("A hidden peg gives one key peg at most, so the second red earns nothing.")
    return _("Green and orange have changed places, so each earns a circle.")


def spoken_guess(number: int, guess: Code) -> str:
    a, b, *rest = [f"{ROWS[row]} {colour}" for row, colour in enumerate(colours(guess))]
    pegs = f"{a}, {b},\n" + ", ".join(rest)
    return _('"Guess {number}: {pegs}."', number=number, pegs=pegs)


def spoken_answer(black: int, white: int) -> str:
    return _('"{black} in the right place,\n{white} in a wrong place."', black=black, white=white)
