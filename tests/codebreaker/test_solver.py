"""Hints from any position."""

import random

import pytest
from codebreaker_cases import KNUTHS_GAME, fitting, lines_against, positions, some_lines
from hypothesis import given

from mastermind.engine import solver
from mastermind.engine.rules import BEGINNER, CLASSIC, Rules
from mastermind.engine.solver import hint
from mastermind_tools.codebreaking.codes import all_codes, split
from mastermind_tools.codebreaking.rivals import device, play_all
from mastermind_tools.codebreaking.search import Search


@given(positions())
def test_a_hint_is_legal_new_truthful_and_useful(position):
    rules, lines = position
    codes = fitting(rules, lines)
    guess, possible, could_win = hint(rules, lines)
    assert guess in fitting(rules, [])
    assert guess not in [line[0] for line in lines]
    assert (possible, could_win) == (len(codes), guess in codes)
    assert could_win or len(split(codes, guess)) > 1
    assert could_win or len(lines) < rules.guesses - 1


@given(positions(honest=False))
def test_there_is_no_hint_exactly_when_no_code_fits(position):
    assert (hint(*position) is None) == (not fitting(*position))


def test_the_last_guess_is_never_spent_on_a_probe():
    lines = lines_against("1116", "1112", "1111")
    assert hint(CLASSIC, lines)[1:] == (4, False)
    assert hint(Rules(4, 6, True, 3), lines)[1:] == (4, True)


def test_with_two_guesses_left_it_makes_sure_of_the_win_if_it_can():
    rules, dice = Rules(4, 6, True, 5), random.Random(5)
    codes, certain = all_codes(rules), 0
    for _ in range(25):
        lines = lines_against(dice.choice(codes), *dice.sample(codes, 3))
        left = fitting(rules, lines)
        if 2 < len(left) < 9 and any(len(split(left, guess)) == len(left) for guess in codes):
            certain += 1
            assert len(split(left, hint(rules, lines)[0])) == len(left)
    assert certain >= 5


def test_a_line_that_tells_nothing_new_does_not_leave_the_book():
    first = ("4456", 0, 1)
    assert hint(CLASSIC, [first] * 3) == hint(CLASSIC, [first])
    assert hint(BEGINNER, [("5566", 0, 0)]) == hint(BEGINNER, [])


def test_a_won_game_gives_its_code():
    assert hint(CLASSIC, [*KNUTHS_GAME, ("3632", 4, 0)]) == ("3632", 1, True)


def guesses_needed(lines, codes):
    guess = hint(CLASSIC, lines)[0]
    groups = split((code for code in codes if code != guess), guess)
    return len(codes) + sum(
        guesses_needed([*lines, (guess, *pegs)], group) for pegs, group in groups.items()
    )


def off_book_averages(count):
    """Guesses still needed after two random ones: by following hints, and by perfect play."""
    search, dice = Search(CLASSIC), random.Random(1)
    games = hinted = perfect = 0
    for _ in range(count):
        secret, *played = dice.sample(search.codes, 3)
        lines = lines_against(secret, *played)
        codes = fitting(CLASSIC, lines)
        games += len(codes)
        hinted += guesses_needed(lines, codes)
        perfect += search.best_plan(played, codes, 8).total
    return hinted / games, perfect / games


def test_off_the_book_hints_are_close_to_perfect_play():
    hinted, perfect = off_book_averages(8)
    assert perfect <= hinted < perfect + 0.05


@pytest.mark.parametrize("content", [None, b"", b"\x49\x11"], ids=["missing", "empty", "cut"])
def test_it_still_cracks_every_code_without_its_book(content, tmp_path, monkeypatch):
    path = tmp_path / "book.bin"
    if content is not None:
        path.write_bytes(content)
    monkeypatch.setattr(solver, "BOOK", str(path))
    games = list(play_all(BEGINNER, device(BEGINNER)))
    assert sorted(game[-1] for game in games) == all_codes(BEGINNER)
    assert max(map(len, games)) <= 6


def test_a_code_that_tells_all_the_others_apart_is_always_found():
    """The big books rely on this, and leave such positions out."""
    dice, found = random.Random(2), 0
    for _ in range(60):
        lines = some_lines(Rules(4, 7, True, 10), dice, 4)
        left = fitting(Rules(4, 7, True, 10), lines)
        if any(len(split(left, guess)) == len(left) for guess in left):
            found += 1
            guess = hint(Rules(4, 7, True, 10), lines)[0]
            assert guess in left
            assert len(split(left, guess)) == len(left)
    assert found >= 20
