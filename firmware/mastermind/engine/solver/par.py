"""Par: how many guesses the device takes to find a code, when it need not hurry."""

from ..rules import MOST_GUESSES, Code, Rules, score
from . import choose
from .candidates import Candidates
from .survey import least_helpful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def find_par(rules: Rules, secret: Code) -> "Generator[None, None, int]":
    """Pauses after each guess, and returns par. With no secret, the code is a slippery one."""
    codes = Candidates(rules.allowing(MOST_GUESSES))
    while codes.count and codes.played < MOST_GUESSES:
        guess = choose(codes)
        black, white = score(secret, guess) if secret else least_helpful(codes, guess)
        if black == rules.rows:
            break
        codes.keep(guess, black, white)
        yield
    return codes.played + 1


def par(rules: Rules, secret: Code) -> int:
    return 1 + len(list(find_par(rules, secret)))
