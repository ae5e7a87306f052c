"""The book: replayed over every code, and searched for again."""

from functools import cache
from pathlib import Path
from unittest.mock import Mock

import pytest
from codebreaker_cases import fitting

from mastermind.engine.rules import BEGINNER, CLASSIC, Rules
from mastermind.engine.solver import BOOK, choose, look_up
from mastermind.engine.solver.candidates import Candidates
from mastermind_tools.cli import main
from mastermind_tools.codebreaking import book_file
from mastermind_tools.codebreaking.book_file import chapter
from mastermind_tools.codebreaking.codes import all_codes, name_of, openings, rule_sets, split
from mastermind_tools.codebreaking.search import Search
from mastermind_tools.commands import book as book_command

SMALL = [rules for rules in rule_sets() if not rules.big()]
# From the device's own opening: total guesses over all codes, and the longest game.
BIG = {
    "5x8": (178680, 7),
    "5x8-no-repeats": (34464, 7),
    "5x7": (85740, 7),
    "5x7-no-repeats": (12321, 7),
    "5x6": (36751, 7),
    "5x6-no-repeats": (3436, 6),
    "5x5": (13496, 6),
    "5x5-no-repeats": (536, 6),
    "5x4": (3954, 5),
    "5x3": (816, 4),
    "4x8": (20475, 7),
    "4x8-no-repeats": (7839, 6),
    "4x7": (11231, 6),
    "4x7-no-repeats": (3643, 6),
    "3x8": (2361, 6),
    "3x8-no-repeats": (1450, 6),
    "3x7": (1474, 6),
    "3x7-no-repeats": (836, 5),
}


def replay(left, codes, guess=None):
    """How many guesses each of these codes takes from here, by the device's hints."""
    guess = guess or choose(left)
    assert not left.rules.problem_with(guess)
    assert guess in codes or not left.rules.strict
    lengths = [1] if guess in codes else []
    for pegs, group in split((code for code in codes if code != guess), guess).items():
        more = [1, 2] if len(group) <= 2 else replay(left.after([(guess, *pegs)]), group)
        lengths += [1 + length for length in more[: len(group)]]
    return lengths


def result(rules, opening=None):
    lengths = replay(Candidates(rules), fitting(rules, []), opening)
    return sum(lengths), max(lengths)


@pytest.mark.parametrize(
    ("same_shape", "total", "longest"),
    [
        ("1111 5555", 6318, 6),
        ("1112 6266", 5791, 6),
        ("1122 6336 5252", 5702, 5),
        ("1123 4456 5464 6121", 5626, 5),
        ("1234 6253", 5673, 6),
    ],
)
def test_every_opening_of_a_shape_is_as_good(same_shape, total, longest):
    for opening in same_shape.split():
        assert result(CLASSIC, opening) == (total, longest)


def test_the_known_optimum_is_reached():
    assert result(CLASSIC) == (5626, 5)
    assert result(BEGINNER)[0] == 86
    assert result(Rules(4, 6, False, 10))[0] == 1446


def test_strict_hints_reach_the_known_optimum_too():
    strict = CLASSIC.made_strict(True)
    assert result(strict) == result(strict, "1233") == (5660, 6)
    assert result(strict, "6253") == (5743, 6)
    assert result(Rules(3, 5, True, 10, strict=True))[0] == 455


def test_a_big_board_borrows_the_usual_book_in_strict_play():
    lines = [("1234", 1, 1)]
    rules = Rules(4, 8, True, 10)
    assert look_up(rules.made_strict(True), lines) == look_up(rules, lines)
    assert look_up(rules, lines)


@pytest.mark.parametrize("rules", rule_sets()[len(SMALL) :], ids=name_of)
def test_every_big_board_is_cracked_as_well_as_the_docs_say(rules):
    assert result(rules) == BIG[name_of(rules)]


def test_a_big_book_serves_any_opening_of_its_own_shape():
    assert result(Rules(4, 7, True, 10), "7367")[0] == BIG["4x7"][0]


@pytest.mark.parametrize("rules", SMALL, ids=name_of)
def test_every_small_board_takes_five_guesses_at_most_and_six_after_any_opening(rules):
    assert result(rules)[1] <= 5
    for opening in openings(rules):
        renamed = "".join(str(rules.pegs + 1 - int(peg)) for peg in reversed(opening))
        assert result(rules, renamed)[1] <= 6


def test_the_book_knows_when_it_has_been_left():
    opening = ("1123", 0, 1)
    second = look_up(CLASSIC, [opening])
    assert look_up(CLASSIC, [opening, (second, 1, 1)])
    assert look_up(CLASSIC, [opening, ("6666", 1, 0)]) is None
    assert look_up(CLASSIC, [("1123", 0, 4)]) is None  # two codes need no book
    assert look_up(BEGINNER, [("1123", 1, 2)]) is None
    assert look_up(BEGINNER, [("1256", 1, 1)]) is None


def test_searching_smaller_branches_again_finds_nothing_better():
    search = Search(CLASSIC)
    for opening in openings(CLASSIC):
        for pegs, codes in split(search.codes, opening).items():
            if 2 < len(codes) <= 110:
                plan = search.best_plan([opening], codes, 4 if opening == "1123" else 5)
                assert plan.total == sum(replay(Candidates(CLASSIC, [(opening, *pegs)]), codes))


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("rules", [Rules(3, 3, True, 10), Rules(3, 4, False, 10)], ids=name_of)
def test_the_search_agrees_with_trying_everything(rules, strict):
    rules = rules.made_strict(strict)
    codes = all_codes(rules)

    @cache
    def least(left, guesses):
        if not guesses:
            return float("inf")
        allowed = left if strict else codes
        splits = (split((code for code in left if code != guess), guess) for guess in allowed)
        return len(left) + min(
            sum(least(tuple(group), guesses - 1) for group in groups.values()) for groups in splits
        )

    for guesses in (3, 4, 5):
        plan = Search(rules).best_plan([], codes, guesses)
        assert (plan.total if plan else float("inf")) == least(tuple(codes), guesses)


def test_the_book_holds_what_the_search_writes():
    for rules in rule_sets():
        if rules.count() <= 256:
            assert chapter(rules) in Path(BOOK).read_bytes()


def test_a_stopped_search_carries_on_and_writes_the_same_book(tmp_path, monkeypatch):
    first, second = Rules(3, 3, True, 10), Rules(3, 4, True, 10)
    monkeypatch.setattr(book_command, "rule_sets", lambda: [first, second])
    search = Mock(side_effect=[chapter(first), KeyboardInterrupt, chapter(second)])
    monkeypatch.setattr(book_file, "chapter", search)
    path = tmp_path / "book.bin"

    assert [main(["book", "-o", str(path)]) for _ in range(2)] == [130, 0]
    assert [call.args[0] for call in search.call_args_list] == [first, second, second]
    assert path.read_bytes() == chapter(first) + chapter(second)
    assert list(tmp_path.iterdir()) == [path]


def test_a_book_that_cannot_be_written_is_refused_before_the_search(tmp_path, capsys):
    assert main(["book", "-o", str(tmp_path / "nowhere" / "book.bin")]) == 1
    assert "There is no folder" in capsys.readouterr().err
