"""The mapping from puzzle numbers to codes. People write these down, so it must not change."""

from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import product
from math import sqrt

import pytest

from mastermind.engine.puzzle import puzzle_code
from mastermind.engine.rules import Rules
from mastermind_tools.codebreaking.codes import all_codes, name_of, rule_sets
from mastermind_tools.options import parse_rules

NUMBERS = ["".join(digits) for digits in product("123456", repeat=5)]
# The codes of 11111, 12345 and 66666, and the start of the SHA-256 of all 7776, space-separated.
PINNED = {
    "4x6": ("1251", "4325", "2113", "f72edcb7adcf6451"),
    "4x6-no-repeats": ("2653", "4125", "6142", "0982d86afb0eb677"),
    "4x5": ("3352", "4255", "5352", "9a690c4d7a547b7e"),
    "4x5-no-repeats": ("3512", "3524", "5423", "5d0a124aee3fa437"),
    "4x4": ("4412", "1221", "3233", "3d225990a56aec66"),
    "4x4-no-repeats": ("4231", "2143", "3241", "cdab9293f95f173c"),
    "4x3": ("2232", "1113", "3121", "722bc2e0114e777a"),
    "3x6": ("416", "122", "626", "3b9c60d7044ad887"),
    "3x6-no-repeats": ("652", "246", "165", "eac87da80dc18209"),
    "3x5": ("344", "535", "535", "d7d31d7a4865d4ee"),
    "3x5-no-repeats": ("241", "341", "314", "ebbf7bc68695a019"),
    "3x4": ("132", "214", "241", "d863eb5e412a6423"),
    "3x4-no-repeats": ("423", "241", "431", "9d8293a4bcf50bc7"),
    "3x3": ("333", "232", "321", "00c44349dd6d4908"),
    "3x3-no-repeats": ("213", "231", "213", "54661a9af8aa4f7d"),
}
every_rule_set = pytest.mark.parametrize("name", [name_of(rules) for rules in rule_sets()])


@cache
def mapping(name):
    rules = parse_rules(name)
    return {number: puzzle_code(rules, number) for number in NUMBERS}


@every_rule_set
def test_the_mapping_never_changes(name):
    codes = mapping(name)
    digest = sha256(" ".join(codes.values()).encode()).hexdigest()[:16]
    assert (codes["11111"], codes["12345"], codes["66666"], digest) == PINNED[name]


@every_rule_set
def test_every_code_is_reachable_and_as_often_as_any_other(name):
    uses = Counter(mapping(name).values())
    assert sorted(uses) == all_codes(parse_rules(name))
    assert max(uses.values()) - min(uses.values()) <= 1


def assert_unrelated(pairs):
    """Pearson's chi-squared test of independence, passing up to five standard deviations."""
    both = Counter(pairs)
    left, right = Counter(), Counter()
    for (one, other), count in both.items():
        left[one] += count
        right[other] += count
    statistic = both.total() * (sum(n * n / left[a] / right[b] for (a, b), n in both.items()) - 1)
    freedom = (len(left) - 1) * (len(right) - 1)
    # Wilson and Hilferty's cube root makes the statistic nearly normal.
    variance = 2 / (9 * freedom)
    assert (max(statistic, 0) / freedom) ** (1 / 3) < 1 - variance + 5 * sqrt(variance)


def assert_nothing_is_given_away(codes):
    """Neither a digit of the number, nor the code with that digit one higher, predicts a peg."""
    rows = list(zip(*codes, strict=True))
    for place, digits in enumerate(zip(*NUMBERS, strict=True)):
        step = 6 ** (4 - place)
        for pegs in rows:
            assert_unrelated(zip(digits, pegs, strict=True))
            assert_unrelated(zip(pegs, pegs[step:], strict=False))


@every_rule_set
def test_neighbouring_numbers_have_unrelated_codes(name):
    assert_nothing_is_given_away(mapping(name).values())


def test_that_check_catches_a_mapping_that_only_counts():
    with pytest.raises(AssertionError):
        assert_nothing_is_given_away(parse_rules("classic").code(n * 1001) for n in range(7776))


def test_the_number_of_guesses_makes_no_difference():
    assert all(puzzle_code(Rules(4, 6, True, 3), n) == mapping("4x6")[n] for n in NUMBERS[::97])
