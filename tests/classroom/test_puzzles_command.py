"""`mastermind puzzles`."""

import pytest
from lesson_reader import mastermind

from mastermind.engine.rules import BEGINNER


def listed(*words):
    status, printed = mastermind(["puzzles", *words])
    assert status == 0, printed
    return [tuple(line.split()[:2]) for line in printed.splitlines()[3:]]


def test_chosen_numbers_come_in_the_order_given_with_their_rules_and_colours():
    assert mastermind(["puzzles", "66666", "--rules", "beginner", "12345"]) == (
        0,
        "Beginner rules: 4 places, pegs 1 to 4, no repeats\n\n"
        "Puzzle  Code  Colours\n"
        "66666   3241  red green purple orange\n"
        "12345   2143  green orange purple red\n",
    )


def test_the_usual_list_is_the_start_of_a_longer_one():
    assert listed() == listed("--count", 100)[:20]


def test_no_code_comes_twice_until_all_have_come_once():
    codes = [code for _, code in listed("--rules", "beginner", "--count", 48)]
    assert len(set(codes[:24])) == len(set(codes[24:])) == 24


def test_all_lists_each_number_once_in_order_and_so_would_the_largest_count():
    everything = listed("--all")
    assert len(set(everything)) == 7776
    assert everything == sorted(listed("--count", 7776))


def test_a_listed_answer_wins_when_its_number_is_typed_on_the_device(make_device):
    for number, code in listed("--rules", "beginner", "--count", 3):
        device = make_device(rules=BEGINNER)
        device.press(f"menu 4 3 {' '.join(number)} ok {' '.join(code)} ok")
        assert device.screen.line(1) == (code, "0000")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("12345 12340", "'12340' is not a puzzle number"),
        ("30", "--count"),
        ("--count 0", "from 1 to 7776"),
        ("--count 7777", "from 1 to 7776"),
        ("--count many", "many"),
        ("--all 12345", "only one of"),
        ("--all --count 3", "only one of"),
        ("--rules 4x3-no-repeats", "cannot be played"),
    ],
)
def test_a_mistake_gets_one_line_and_no_list(words, advice):
    status, printed = mastermind(["puzzles", *words.split()])
    assert (status, printed.count("\n")) == (1, 1)
    assert advice in printed
