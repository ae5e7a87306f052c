"""A verdict and its reason, in words. `mastermind review` prints these same sentences."""

from mastermind.engine.rules import first_clash, score
from mastermind.engine.solver.candidates import Candidates
from mastermind.engine.solver.nudge import ABSENT, NOT_THERE, PLACED, facts
from mastermind.engine.solver.survey import listed
from mastermind.engine.solver.verdict import BEST, GOOD, WASTED, WEAK, Judgement
from mastermind.words import N_, _

VERDICTS = {BEST: N_("best"), GOOD: N_("good"), WEAK: N_("weak"), WASTED: N_("wasted")}
LISTED = 10  # so many codes are few enough to list


def cost(judged: Judgement) -> str:
    """In guesses, such as +0.3. A guess that costs anything shows at least +0.1."""
    return "+%d.%d" % divmod(max(1, (judged.cost + 4) // 10), 10) if judged.cost else "+0"


def comparison(
    judged: Judgement,
    numbers: "Sequence[int]",
    pegs: "Callable[[str], str]" = str,
    row_names: str = "12345",
) -> str:
    """`numbers` are those of the guesses on the board, and `pegs` says how to show a code."""
    guess = pegs(judged.choice.guess)
    if judged.broke_rule:
        return _("It broke a rule.")
    if judged.before == 1:
        return _("The code was already certain: {guess}.", guess=guess)
    if judged.played is judged.choice:
        return _("The device would have played this too.")
    if judged.verdict == BEST:
        return _("It was as good as the device's choice, {guess}.", guess=guess)
    reason = next(reasons(judged, numbers, pegs, row_names))
    return reason + "\n" + _("Better: {guess}", guess=guess)


def reasons(
    judged: Judgement, numbers: "Sequence[int]", pegs: "Callable[[str], str]", row_names: str
) -> "Iterator[str]":
    """True ways in which the guess fell short of the device's choice, the plainest first."""
    played, choice, earlier = judged.played, judged.choice, judged.earlier
    guess, better = played.guess, choice.guess
    codes = Candidates(judged.rules, earlier)
    known = facts(codes)
    differences = [(row, peg) for row, peg in enumerate(guess) if peg != better[row]]
    for _row, peg in differences:
        if (ABSENT, peg, 0) in known and not any((ABSENT, it, 0) in known for it in better):
            yield _("It tried a {peg}, which was known to be absent.", peg=pegs(peg))
    # A guess that cannot win is no fault in itself, when the device's choice could not win either.
    if not played.could_win and (choice.could_win or judged.verdict != GOOD):
        for row, peg in differences:
            if (NOT_THERE, peg, row) in known:
                yield _("A {peg} in row {row} was ruled out.", peg=pegs(peg), row=row_names[row])
        number = numbers[first_clash(guess, list(earlier)) - 1]
        yield _("It ignored guess {number}, so it could not win.", number=number)
    few = listed(codes) if codes.count <= LISTED else []
    alike = {}
    for code in few:
        other = alike.setdefault(score(code, guess), code)
        if other != code and score(code, better) != score(other, better):
            yield _("It could not tell {one} from {other}.", one=pegs(other), other=pegs(code))
    for row, peg in differences:
        if (PLACED, peg, row) in known:
            yield _("It tested row {row}, which was known already.", row=row_names[row])
    if len(set(guess)) < len(set(better)):
        yield _("It tried too few different pegs.")
    tried = set("".join([line[0] for line in earlier]))
    if len(set(guess) - tried) < len(set(better) - tried):
        yield _("It tried too few new pegs.")
    if len(set(guess)) > len(set(better)):
        yield _("It tried too many pegs. Play one twice.")
    if played.could_win and not choice.could_win:
        yield _("It tried to win too soon. A test tells more.")
    if choice.worst < played.worst:
        yield _(
            "It could leave {more} codes, and not just {fewer}.",
            more=played.worst,
            fewer=choice.worst,
        )
    yield _("It split the codes less evenly.")


def outcome(judged: Judgement) -> str:
    if judged.won:
        return _("It won, with a chance of 1 in {before}.", before=judged.before)
    return _("Left {left}/{before}", left=judged.left, before=judged.before)


def luck(judged: Judgement) -> str:
    if judged.won or not judged.luck:
        return ""
    return _("That was lucky.") if judged.luck > 0 else _("Bad luck.")


def codes_after(judged: Judgement, line: tuple) -> list[str]:
    """Those that still fit, if they are few enough to list."""
    if judged.won or judged.left > LISTED:
        return []
    return listed(Candidates(judged.rules, list(judged.earlier) + [line]))
