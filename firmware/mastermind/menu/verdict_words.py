"""A verdict and its reasons, in words. `mastermind review` prints these same sentences."""

from mastermind.engine.solver.verdict import BEST, GOOD, WASTED, WEAK, Judgement
from mastermind.words import N_, _

VERDICTS = {BEST: N_("best"), GOOD: N_("good"), WEAK: N_("weak"), WASTED: N_("wasted")}


def comparison(judged: Judgement, guess: str) -> str:
    """How it compares with the device's choice. `guess` is that choice, as it is to be shown."""
    played, choice = judged.played, judged.choice
    if judged.before == 1:
        return _("The code was already certain: {guess}.", guess=guess)
    if played is choice:
        return _("The device would have played this too.")
    if judged.verdict == BEST:
        return _("It was as good as the device's choice, {guess}.", guess=guess)
    return _("{guess} was better.", guess=guess) + " " + advantage(judged)


def advantage(judged: Judgement) -> str:
    played, choice = judged.played, judged.choice
    if played.answers == 1:
        return _("Your guess had only one possible answer.")
    if judged.verdict == WASTED:
        return _("The last guess has to be able to win.")
    if choice.answers > played.answers:
        return _(
            "It splits the codes {more} ways, and yours only {fewer}.",
            more=choice.answers,
            fewer=played.answers,
        )
    if choice.could_win and not played.could_win:
        return _("It might have been the code.")
    if choice.worst < played.worst:
        return _(
            "At worst it leaves {fewer}, and yours {more}.", fewer=choice.worst, more=played.worst
        )
    return _("It splits the codes more evenly.")


def outcome(judged: Judgement) -> str:
    if judged.won:
        return _("It won, with a chance of 1 in {before}.", before=judged.before)
    left = _("It left {left} of {before} codes.", left=judged.left, before=judged.before)
    if judged.luck:
        return left + " " + (_("That was lucky.") if judged.luck > 0 else _("That was unlucky."))
    return left


def ignored_clue(number: int) -> str:
    return _("Guess {number} had ruled this guess out.", number=number)
