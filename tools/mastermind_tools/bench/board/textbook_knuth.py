"""Knuth's five-guess codebreaker, written the usual way, as the baseline for the benchmark.

It runs on MicroPython and on CPython, and is also a `mastermind strategy --player` file.
"""

Pegs = tuple  # four numbers from 1 to 6

PEGS = range(1, 7)
CODES = [(a, b, c, d) for a in PEGS for b in PEGS for c in PEGS for d in PEGS]


def score(secret: Pegs, guess: Pegs) -> tuple[int, int]:
    black = sum(1 for row in range(4) if secret[row] == guess[row])
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in PEGS)
    return black, shared - black


def candidates(history: list[tuple[str, int, int]]) -> list[Pegs]:
    """The codes that fit every (guess, black, white) so far."""
    codes = CODES
    for text, black, white in history:
        guess = tuple(int(peg) for peg in text)
        codes = [code for code in codes if score(code, guess) == (black, white)]
    return codes


def worst_case(guess: Pegs, codes: list[Pegs]) -> int:
    """One trial: the most codes that could be left after this guess. A move takes 1296 trials."""
    groups = {}
    for code in codes:
        key_pegs = score(code, guess)
        groups[key_pegs] = groups.get(key_pegs, 0) + 1
    return max(groups.values())


def next_guess(history: list[tuple[str, int, int]]) -> str:
    """The guess with the best worst case. Ties go to a possible code, then to the lowest."""
    if not history:
        return "1122"
    codes = candidates(history)
    possible = set(codes)
    best = min(CODES, key=lambda guess: (worst_case(guess, codes), guess not in possible, guess))
    return "".join(str(peg) for peg in best)
