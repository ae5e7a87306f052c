# The history is the game so far, such as [("1122", 1, 0)].
from functools import cache
from itertools import product

from mastermind.engine.rules import score

CODES = ["".join(pegs) for pegs in product("123456", repeat=4)]


@cache
def codes_that_fit(history):
    if not history:
        return CODES
    guess, black, white = history[-1]
    before = codes_that_fit(history[:-1])
    return [code for code in before if score(code, guess) == (black, white)]


def next_guess(history):
    codes = codes_that_fit(tuple(history))
    return codes[len(codes) // 2]  # Can you choose a better one?
