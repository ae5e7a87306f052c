"""The baseline solver: Knuth's, written the usual way. It prints a move's ms, and its KB."""

# pyright: reportAttributeAccessIssue=false
import gc
import time

PEGS = range(1, 7)


def score(secret: tuple, guess: tuple) -> tuple[int, int]:
    black = sum(1 for row in range(4) if secret[row] == guess[row])
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in PEGS)
    return black, shared - black


def worst_case(guess: tuple, codes: list[tuple]) -> int:
    """The most codes that could be left after this guess. A move tries every guess."""
    groups = {}
    for code in codes:
        key_pegs = score(code, guess)
        groups[key_pegs] = groups.get(key_pegs, 0) + 1
    return max(groups.values())


if __name__ == "__main__":
    gc.collect()
    before = gc.mem_alloc()
    codes = [(a, b, c, d) for a in PEGS for b in PEGS for c in PEGS for d in PEGS]
    left = [code for code in codes if score(code, (1, 1, 2, 2)) == (1, 0)]
    gc.collect()
    heap, start = gc.mem_alloc() - before, time.ticks_ms()
    for guess in codes[::162]:
        worst_case(guess, left)
    print(162 * time.ticks_diff(time.ticks_ms(), start), heap / 1024)
