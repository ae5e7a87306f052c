import itertools
import re
import time
from collections import Counter
from itertools import product

import numpy as np
import pytest

from mastermind.engine.rules import BEGINNER, CLASSIC, Rules
from mastermind_tools.bench.board import knuth
from mastermind_tools.cli import main
from mastermind_tools.codebreaking import rivals
from mastermind_tools.codebreaking.codes import all_codes
from mastermind_tools.codebreaking.search import Search

FIRST_THAT_FITS = """
from mastermind.engine.rules import score
from itertools import permutations
CODES = ["".join(pegs) for pegs in permutations("1234")]

def first(history):
    return next(c for c in CODES if all(score(c, g) == (b, w) for g, b, w in history))
"""


@pytest.fixture
def strategy(capsys, tmp_path):
    def strategy(options, player=None, status=0):
        words = ["strategy", *options.split()]
        if player is not None:
            path = tmp_path / "mine.py"
            path.write_text(player, encoding="utf-8")
            words += ["--player", str(path)]
        assert main(words) == status
        return capsys.readouterr()

    return strategy


def test_the_device_is_charted_beside_the_baselines(strategy):
    report = strategy("").out
    assert "all 1296 codes in 5626 guesses, and never needed more than 5" in report
    assert re.search(r"The device +5626 .*\nKnuth +5801 .*\nFirst code that fits +7471 ", report)


def test_games_prints_a_line_for_each_code_and_nothing_else(strategy):
    printed = strategy("--games --opening 4456")
    games = [line.split(" ") for line in printed.out.splitlines()]
    assert [game[-1] for game in games] == all_codes(CLASSIC)
    assert {game[0] for game in games} == {"4456"}
    assert (sum(map(len, games)), max(map(len, games))) == (5626, 5)
    assert printed.err == ""


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--opening 1237", "4 digits from 1 to 6"),
        ("--opening 123", "4 digits from 1 to 6"),
        ("--opening 1123 --rules beginner", "4 different digits from 1 to 4"),
        ("--player missing.py", "There is no file missing.py"),
        ("--timeout 0", "timeout"),
        ("--timeout nan", "timeout"),
    ],
)
def test_bad_options_are_explained(strategy, options, words):
    assert words in strategy(options, status=1).err


def test_the_charts_figures_for_knuth_are_what_his_rule_gives():
    replies, lengths = Search(CLASSIC).replies, Counter()

    def walk(codes, turn):
        sizes = [(replies[codes] == reply).sum(axis=0) for reply in np.unique(replies[codes])]
        order = 2 * np.max(sizes, axis=0)
        order[codes] -= 1
        guess = order.argmin()
        lengths[turn] += guess in codes
        others = codes[codes != guess]
        for reply in np.unique(replies[guess, others]):
            group = others[replies[guess, others] == reply]
            if len(group) == 1:
                lengths[turn + 1] += 1
            else:
                walk(group, turn + 1)

    walk(np.arange(1296), 1)
    assert lengths == rivals.KNUTH
    assert rivals.total(lengths) == 5801


def test_the_textbook_solver_agrees_with_knuths_worked_game():
    left = [it for it in product(knuth.PEGS, repeat=4) if knuth.score(it, (1, 1, 2, 2)) == (1, 0)]
    assert (len(left), knuth.worst_case((1, 3, 4, 4), left)) == (256, 44)


def test_a_player_is_charted_beside_the_device(strategy):
    report = strategy("--rules beginner", FIRST_THAT_FITS + "next_guess = first").out
    totals = dict(re.findall(r"^(\S.*?) +(\d+) +\d\.\d+", report, re.MULTILINE))
    assert totals["mine.py"] == totals["First code that fits"]
    assert totals["The device"] == "86"


def test_a_players_prints_are_shown_briefly_and_kept_out_of_the_games(strategy):
    chatty = "def next_guess(history):\n    print('thinking é')\n    return first(history)"
    printed = strategy("--rules beginner --games", FIRST_THAT_FITS + chatty)
    assert [line.split()[-1] for line in printed.out.splitlines()] == all_codes(BEGINNER)
    assert printed.err.count("thinking é") == 40
    assert "is hidden" in printed.err


@pytest.mark.parametrize(
    ("second_move", "words"),
    [
        ("return 1 / 0", "raised ZeroDivisionError on line 4"),
        ("return input()", "called input() on line 4"),
        ("return next_guess(history)", "raised RecursionError on line 4"),
        ("exit()", "called exit() on line 4"),
        ("__import__('os')._exit(0)", "stopped Python"),
        ("return 1234", "returned 1234,"),
        ("return None", "returned None,"),
        ("return '1237'", "returned '1237',"),
        ("return list('1234')", "returned ['1', '2', '3', '4'],"),
        ("return '2222'", "had not won after 10 guesses"),
    ],
)
def test_a_failing_player_is_told_the_code_and_the_history(strategy, second_move, words):
    player = f"def next_guess(history):\n  if not history:\n    return '1122'\n  {second_move}"
    message = strategy("", player, status=1).err
    assert words in message
    assert "the code 1111 with the history 1122=2,0" in message
    assert message.count("\n") == 1


@pytest.mark.parametrize(
    ("options", "guess", "rules"),
    [("", "111", "3x4"), ("--rules 3x4", "1122", "classic"), ("", "1237", ""), ("", "red", "")],
)
def test_a_player_for_another_board_is_told_which(strategy, options, guess, rules):
    message = strategy(options, f"def next_guess(history): return {guess!r}", status=1).err
    assert message.partition("be for --rules ")[2].strip(".\n") == rules


def test_a_name_without_a_value_is_first_suspected_of_a_typo(strategy):
    player = "def next_guess(history):\n    mots = 0\n    most += 1"
    assert "empty history. Check its spelling" in strategy("", player, status=1).err


def test_a_player_that_hangs_is_stopped(strategy):
    player = "def next_guess(history):\n    while True:\n        print('again')"
    message = strategy("--opening 1122 --timeout 0.5", player, status=1).err
    assert "no answer within 0.5 s, against the code 1111 with the history 1122=2,0" in message


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("\ndef next_guess(history)\n    pass", "raised SyntaxError on line 2"),
        ("import no_such_module", "raised ModuleNotFoundError on line 1"),
        ("def nextguess(history): pass", "no function called next_guess"),
    ],
)
def test_a_file_that_cannot_play_is_explained(strategy, player, words):
    assert words in strategy("", player, status=1).err


def test_a_player_is_asked_for_every_guess_however_slow_it_is(strategy, monkeypatch):
    clock = itertools.count(step=60)
    monkeypatch.setattr(time, "monotonic", lambda: next(clock))
    takes_turns = """
from itertools import cycle
openings = cycle(["1234", "4321"])
def next_guess(history):
    return first(history) if history else next(openings)
"""
    games = strategy("--rules beginner --games", FIRST_THAT_FITS + takes_turns).out.splitlines()
    assert [game[:4] for game in games] == ["1234", "4321"] * 12


def test_two_players_are_both_charted(strategy, tmp_path):
    other = tmp_path / "other" / "mine.py"
    other.parent.mkdir()
    other.write_text(FIRST_THAT_FITS + "CODES.reverse()\nnext_guess = first")
    options, player = f"--rules beginner --player {other}", FIRST_THAT_FITS + "next_guess = first"
    report = strategy(options, player).out
    assert f"{other} cracked all 24" in report
    assert f"{tmp_path / 'mine.py'} cracked all 24" in report
    assert "only once" in strategy(f"{options} --games", player, status=1).err


FILTERS = """
left = CODES
def next_guess(history):
    global left
    for guess, black, white in history:
        left = [code for code in left if score(code, guess) == (black, white)]
    return left[0]
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("", "", "fill that again at the start of each game"),
        ("left[0]", "left[0] if left else '1234'", "fill that again"),
        ("global left", "pass", "this first line: global left"),
    ],
)
def test_a_list_that_is_never_refilled_is_suspected(strategy, old, new, words):
    player = FIRST_THAT_FITS + FILTERS.replace(old, new)
    assert words in strategy("--rules beginner", player, status=1).err


def test_the_textbook_rival_plays_on_past_the_last_guess():
    lengths = rivals.textbook_rivals(Rules(3, 6, True, 3))["First code that fits"]
    assert (lengths.total(), max(lengths) > 3) == (216, True)
