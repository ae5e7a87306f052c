import pytest

from mastermind_tools.cli import main

GAME = "1122=0,1 3344=1,0 5566=0,2 1356=0,4 6153=0,4 3165=2,2 3615=4,0"


@pytest.fixture
def review(capsys):
    def run(words, status=0):
        assert main(["review", *words.split()]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_plain_has_a_line_for_each_guess(review):
    lines = [line.split() for line in review("--plain " + GAME).splitlines()]
    assert [line[0] for line in lines] == [line[:4] for line in GAME.split()]
    assert lines[0] == ["1122", "256", "good", "1123"]
    assert lines[-2:] == [["3165", "1", "wasted", "3615"], ["3615", "1", "best", "3615"]]


def test_it_gives_reasons_and_par(review):
    words = " ".join(review(GAME).split())
    assert "good +0.1 It tried too few different pegs. Better: 1123. The answer left 256" in words
    assert "It ignored guess 1" in words and "left 1 of 12 codes: 3615." in words
    assert "The code 3615 was certain after guess" in words


def test_a_game_need_not_be_finished_or_classic(review):
    assert review("--rules expert --plain 88888=0,0") == "88888 16807 weak 11234\n"
    assert review("orange orange green green 1 0").endswith("256 codes still fit.\n")


def test_a_guess_that_breaks_a_rule_is_never_best(review):
    assert "wasted  +1.0\n   It broke a rule." in review("--rules beginner 1122=1,1")


def test_the_better_guess_is_in_the_players_own_terms(review):
    assert "Better: OOGR." in review("OOOO 1,0")


def test_a_game_that_cannot_be_judged_is_refused(review):
    assert "no game" in review("", status=1)
    assert "guess 1 or 2" in review("1111=0,0 1111=1,0", status=1)
