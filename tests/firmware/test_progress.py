"""The best streak, the last ten games, the chart, and puzzle numbers to pass on."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import guess, records, saved_game

from mastermind.engine.game import Game
from mastermind.engine.puzzle import classic_number, puzzle_code
from mastermind.engine.rules import CLASSIC, EXPERT, scored
from mastermind.engine.solver import hint
from mastermind.engine.solver.candidates import Candidates
from mastermind.engine.solver.survey import listed, par
from mastermind.engine.solver.verdict import Judgement
from mastermind.menu.records import average, chart, trend
from mastermind.save import State, encode
from mastermind_tools.codebreaking.codes import all_codes


def play(device, *openings, win=True):
    """Plays a game to its end and goes on to the next. Gives its code and its guesses."""
    code = device.saved.game.secret
    guesses = [it for it in openings if it != code] + [code] * win
    guess(device, *guesses)
    if not win:
        device.choose("New game", "Yes")
    device.wait(1000)
    device.press("ok")
    return code, guesses


def test_the_figures_are_those_of_the_last_ten_games(make_device):
    device = make_device(seed=4)
    games = [play(device, "1123", "4455", win=number != 8) for number in range(12)][2:]
    device.cycle()
    device.choose("Help", "Progress", "Classic")
    device.wait(500)

    costs = [len(guesses) if code in guesses else 11 for code, guesses in games]
    lost = sum(
        Judgement(CLASSIC, [scored(code, it) for it in guesses], index).cost
        for code, guesses in games
        for index in range(len(guesses))
        if code in guesses
    )
    assert device.screen.words.startswith(
        f"Classic Best streak 8 Last ten games: Average {sum(costs) / 10} "
        f"Par {sum(par(CLASSIC, code) for code, _ in games) / 10} "
        f"Guesses lost {average(lost, 900)}"
    )
    assert all("par" in past for past in records(device).recent)


def test_the_trend_covers_a_hundred_games_in_a_short_save(make_device, tmp_path):
    state, dice = State(), random.Random(1)
    record = state.records["classic"]
    for number in range(120):
        game = Game(CLASSIC, "solo")
        game.hide(CLASSIC.code(dice.randrange(1296)))
        game.play("1112" if number < 70 else "1123")
        while not game.over():  # any code that fits, and later the device's own choice
            any_code = dice.choice(listed(Candidates(CLASSIC, game.lines)))
            game.play(any_code if number < 70 else hint(CLASSIC, game.lines)[0])
        record.hear("win", game)
    assert len(record.older.split()) == 90 and len(encode(state)) < 1500
    (tmp_path / "game").write_bytes(encode(state))
    device = make_device(data=tmp_path)
    device.choose("Help", "Progress", "Classic")
    device.wait(500)
    assert re.search(r"Guesses lost 0.0 Better 0.[2-9].0.0", device.screen.words)
    assert "," not in records(device).older


def test_a_trend_needs_ten_games_and_a_clear_change():
    assert trend([50] * 9) == "" and trend([50] * 5 + [40] * 5) == "Steady\t0.5→0.4"
    assert trend([20, None] * 5 + [90] * 10) == "Worse\t0.2→0.9"


def test_an_earlier_game_can_be_reviewed_and_retried_under_its_own_rules(make_device):
    device = make_device(seed=4)
    code, _ = play(device, "1123", "6666")
    device.choose("Setup", "Rules", "Beginner")
    guess(device, "1234")
    before = device.saved.game.lines
    device.choose("Help", "Progress", "Classic")
    device.press("ok 1")
    device.wait(500)
    assert f"Review Par {par(CLASSIC, code)} 1 1123 best" in device.screen.words
    device.press("2 ok r1")
    guess(device, "6655")
    assert device.screen.line(2)[0] == "6655"
    assert device.saved.game.lines == before and records(device).played() == 1


def test_a_win_with_a_hint_is_listed_but_sets_no_figure(make_device):
    device = make_device(seed=4)
    device.choose("Hint")
    play(device)
    device.choose("Help", "Progress", "Classic")
    device.wait(500)
    assert "Average - Par - Guesses lost - OK: the games" in device.screen.words


def test_a_past_game_that_makes_no_sense_is_left_out(make_device, tmp_path):
    state = State()
    record = state.records["classic"]
    record.lost = 1
    record.recent = [7, {}, {"code": "9999", "guesses": "1111"}, {"code": "1111", "guesses": "12"}]
    record.recent.append({"code": "3632", "guesses": "3632", "par": "x", "best": None})
    (tmp_path / "game").write_bytes(encode(state))
    device = make_device(data=tmp_path)
    device.choose("Help", "Progress", "Classic")
    device.wait(500)
    assert f"Average 1.0 Par {par(CLASSIC, '3632')}.0" in device.screen.words


@given(st.lists(st.integers(0, 999) | st.just(0), min_size=10, max_size=10))
def test_the_chart_counts_every_win_once(wins):
    lines = chart(wins)[1].split("\n")
    assert len(lines) == 6 and all(len(line) <= 16 for line in lines)
    assert sum(int(line.split()[-1]) for line in lines) == sum(wins)


def test_every_classic_code_has_a_puzzle_number():
    assert all(puzzle_code(CLASSIC, classic_number(code)) == code for code in all_codes(CLASSIC))


def test_a_result_gives_a_friend_the_same_code(make_device):
    device = make_device(secret="3632")
    guess(device, "1122", "3632")
    device.press("menu")
    number = re.search(r"Puzzle (\d+)", device.screen.words)[1]
    assert make_device(puzzle=number).saved.game.secret == "3632"


def test_puzzle_offers_a_fresh_number_each_time(make_device):
    device, offers = make_device(mode="puzzle"), []
    for _ in range(3):
        offers.append(re.search(r"Try (\d+)", device.screen.words)[1])
        guess(device, offers[-1])
        play(device)
        device.press("ok")
    assert len(set(offers)) == 3


def test_the_number_from_your_own_solo_game_is_a_replay(make_device):
    device = make_device()
    code, _guesses = play(device)
    device.choose("Mode", "Puzzle")
    guess(device, classic_number(code))
    play(device)
    assert "Won in 1 of 10 No hints A replay" in device.screen.words


def test_an_average_rounds_a_half_up():
    assert [average(17, 4), average(87, 20), average(199, 20)] == ["4.3", "4.4", "10.0"]
    assert average(0, 0) == "-"


@pytest.mark.parametrize("guesses", range(1, 11))
@pytest.mark.parametrize(("rules", "code"), [(CLASSIC, "3632"), (EXPERT, "36328")])
def test_a_win_shows_the_score_par_and_ok_and_a_new_best_is_a_key_away_at_most(
    make_device, tmp_path, rules, code, guesses
):
    misses = [rules.code(number) for number in range(guesses - 1)]
    device = make_device(data=saved_game(tmp_path, code, misses, rules=rules))
    guess(device, code)
    ending = device.screen
    assert re.search(rf"Won in {guesses}! (New best! )?Par \d OK:new$", ending.side)
    assert ending.line(guesses) == (code, "0" * rules.rows)
    device.wait(20_000)
    assert device.screen == ending
    device.press("menu")
    assert "New best" in device.screen and "1 Explain" in device.screen
