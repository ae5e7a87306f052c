"""Which codes fit, checked against the plain `score` and nothing else."""

import random

import pytest
from codebreaker_cases import KNUTHS_GAME, fitting, positions, some_lines
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT
from mastermind.engine.solver.candidates import (
    BATCH,
    Batch,
    Candidates,
    Chart,
)
from mastermind.engine.solver.survey import codes_left, groups, suspects
from mastermind_tools.codebreaking.codes import all_codes, name_of, openings, rule_sets, split


def test_knuths_game_leaves_the_known_numbers_of_codes():
    assert codes_left(CLASSIC, KNUTHS_GAME) == [256, 44, 7, 1]
    assert codes_left(CLASSIC, []) == []


@given(positions(honest=False))
def test_counts_and_suspects_match_a_plain_search(position):
    rules, lines = position
    indexes = range(len(lines))
    assert codes_left(rules, lines) == [len(fitting(rules, lines[: i + 1])) for i in indexes]
    assert suspects(rules, lines) == [
        i for i in indexes if fitting(rules, lines[:i] + lines[i + 1 :])
    ]


def test_a_wrong_line_is_suspected_even_if_the_clash_shows_later():
    lines = [("1122", 0, 1), *KNUTHS_GAME[1:], ("3632", 4, 0)]
    assert codes_left(CLASSIC, lines)[1] > 0
    assert suspects(CLASSIC, lines) == [0, 4]


def test_no_one_line_is_suspected_when_two_must_be_wrong():
    lines = [("1111", 0, 0), ("1111", 1, 0), ("2222", 0, 0), ("2222", 1, 0)]
    assert suspects(CLASSIC, lines) == []


@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER, *rule_sets()[-9::2]], ids=name_of)
def test_key_pegs_leave_no_code_exactly_when_none_gives_them(rules):
    for guess in [*openings(rules), "66518"[: rules.rows]]:
        real = split(all_codes(rules), guess)
        for black in range(5):
            for white in range(6 - black):
                count = codes_left(rules, [(guess, black, white)])[0]
                assert count == len(real.get((black, white), []))


def listed(batch):
    return [batch.code(index) for index in range(batch.count)]


@pytest.mark.parametrize("rules", rule_sets(), ids=name_of)
def test_every_board_is_dealt_sifted_and_grouped_as_the_plain_score_says(rules):
    every = fitting(rules, [])
    assert sorted(code for batch in Batch(rules).deal_all() for code in listed(batch)) == every
    dice = random.Random(rules.count())
    lines = some_lines(rules, dice, 1)
    codes, plain = Candidates(rules, lines), fitting(rules, lines)
    assert [code for code in every if code in codes] == plain
    assert (codes.count, codes.example() in plain) == (len(plain), True)
    for guess in dice.choice(every), plain[0][0] * rules.rows:
        assert groups(codes, guess) == {key: len(some) for key, some in split(plain, guess).items()}


def test_five_of_a_kind_is_scored_in_full():
    assert groups(Candidates(EXPERT), "88888")[5, 0] == 1
    assert codes_left(EXPERT, [("88888", 4, 0), ("88888", 5, 0)]) == [35, 0]
    assert codes_left(EXPERT, [("88888", 4, 1)]) == [0]


def test_a_sample_is_drawn_from_all_over_the_codes_that_fit():
    lines = [("11111", 0, 0)]
    codes = set(listed(Candidates(EXPERT, lines).sample()))
    assert len(codes) == BATCH
    assert all("1" not in code for code in codes)
    for row in range(5):
        for peg in "2345678":
            assert sum(code[row] == peg for code in codes) >= BATCH / 20


@given(positions(), st.randoms())
def test_the_chart_prices_a_guess_by_its_true_groups(position, dice):
    rules, _ = position
    sample = Candidates(*position).sample()
    codes, chart = listed(sample), Chart(sample, bytes(range(BATCH + 1)))
    guesses = next(Batch(rules).deal_all())
    guesses.spell(min(guesses.count, dice.randint(1, 12)))
    pairs = [
        sum(len(some) * (len(some) - 1) // 2 for some in split(codes, guess).values())
        for guess in listed(guesses)
    ]
    cheapest = guesses.code(pairs.index(min(pairs))), min(pairs)
    assert chart.cheapest(guesses, 10_000) == cheapest
    assert chart.cheapest(guesses, min(pairs)) == (None, min(pairs))
