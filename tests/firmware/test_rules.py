from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.rules import CLASSIC, Rules, score
from mastermind.menu.review import matches

CODES = ["".join(pegs) for pegs in product("123456", repeat=4)]
codes = st.sampled_from(CODES)


def by_the_manual(secret, guesses):
    """Scores as a person does: set the exact pairs aside, then pair off what is left."""
    hidden = np.tile([int(peg) for peg in secret], (len(guesses), 1))
    exact = hidden == guesses
    hidden[exact] = 0
    left = np.where(exact, -1, guesses)
    for row, hole in product(range(4), repeat=2):
        paired = left[:, row] == hidden[:, hole]
        left[paired, row], hidden[paired, hole] = -2, 0
    return list(zip(exact.sum(axis=1).tolist(), (left == -2).sum(axis=1).tolist(), strict=True))


def test_every_pair_scores_as_the_manual_says():
    guesses = np.array([[int(peg) for peg in code] for code in CODES])
    for secret in CODES:
        assert [score(secret, guess) for guess in CODES] == by_the_manual(secret, guesses), secret


def test_knuths_worked_game():
    left = CODES
    for guess, key_pegs, count in [
        ("1122", (1, 0), 256), ("1344", (0, 1), 44), ("3526", (1, 2), 7), ("1462", (1, 1), 1),
    ]:  # fmt: skip
        assert score("3632", guess) == key_pegs
        left = [code for code in left if score(code, guess) == key_pegs]
        assert len(left) == count


@given(codes, codes)
def test_explain_accounts_for_exactly_the_key_pegs(secret, guess):
    rows = matches(secret, guess)
    paired = {row: hidden for row, hidden in enumerate(rows) if hidden is not None}
    assert all(guess[row] == secret[hidden] for row, hidden in paired.items())
    assert len(set(paired.values())) == len(paired)
    black = sum(row == hidden for row, hidden in paired.items())
    assert (black, len(paired) - black) == score(secret, guess)


@pytest.mark.parametrize(
    ("rows", "pegs", "repeats"), [*product((3, 4), range(3, 7), (True, False))]
)
def test_dealing_is_even_over_exactly_the_legal_codes(rows, pegs, repeats):
    every = ("".join(code) for code in product("123456"[:pegs], repeat=rows))
    legal = {code for code in every if repeats or len(set(code)) == rows}
    if not legal:
        with pytest.raises(ValueError):
            Rules(rows, pegs, repeats, 10)
        return
    rules = Rules(rows, pegs, repeats, 10)
    dealt = Counter(rules.code(2**63 + number) for number in range(2 * len(legal)))
    assert dealt == dict.fromkeys(legal, 2)
    assert {code[:rows] for code in CODES if not rules.problem_with(code[:rows])} == legal


def test_no_two_power_ons_start_alike(make_device):
    secrets = set()
    for _ in range(8):
        device = make_device(seed=None)
        device.press("menu 1")
        secrets.add(device.saved.game.secret)
    assert len(secrets) > 4 and not any(map(CLASSIC.problem_with, secrets))
