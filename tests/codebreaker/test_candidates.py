"""Which codes fit, checked against the plain `score` and nothing else."""

import pytest
from codebreaker_cases import KNUTHS_GAME, fitting, positions
from hypothesis import given

from mastermind.engine import candidates
from mastermind.engine.candidates import sift, unpack
from mastermind.engine.review import codes_left, problem_with_score, suspects
from mastermind.engine.rules import BEGINNER, CLASSIC
from mastermind.engine.solver import SAMPLE, hint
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


@pytest.mark.parametrize("rules", rule_sets(), ids=name_of)
def test_a_score_is_refused_exactly_when_no_code_gives_it(rules):
    for guess in [*openings(rules), "6651"[: rules.rows]]:
        real = split(all_codes(rules), guess)
        for black in range(5):
            for white in range(6 - black):
                problem = problem_with_score(rules, guess, black, white)
                assert (problem is None) == ((black, white) in real)
                assert all(len(words) <= 16 for words in (problem or "").splitlines())


def test_a_refusal_gives_its_reason():
    assert "than rows" in problem_with_score(CLASSIC, "1234", 3, 2)
    assert "nowhere to go" in problem_with_score(CLASSIC, "1234", 3, 1)
    assert "1111" in problem_with_score(CLASSIC, "1111", 0, 1)
    assert "1234" in problem_with_score(BEGINNER, "1234", 1, 1)


def test_a_sample_is_drawn_from_all_over_the_codes_that_fit():
    lines = [("1111", 0, 0)]
    sample = bytearray(8 * SAMPLE)
    sift(CLASSIC, lines, sample)
    codes = {unpack(places) for places in memoryview(sample).cast("i")[::2]}
    assert len(codes) == SAMPLE
    assert codes <= set(fitting(CLASSIC, lines))
    for row in range(4):
        for peg in "23456":
            assert sum(code[row] == peg for code in codes) >= SAMPLE / 10


class Strict:
    """A viper pointer that refuses a negative index too, which Python would count from the end."""

    def __init__(self, view):
        self.view = view

    def __getitem__(self, index):
        assert index >= 0
        return self.view[index]

    def __setitem__(self, index, value):
        assert index >= 0
        self.view[index] = value


@given(positions(honest=False))
def test_the_kernel_stays_inside_its_buffers(position):
    expected = hint(*position), suspects(*position)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ptr8", "ptr16", "ptr32"):
            cast = getattr(candidates, name)
            patch.setattr(candidates, name, lambda buffer, cast=cast: Strict(cast(buffer)))
        assert (hint(*position), suspects(*position)) == expected
