"""Strict play, the slippery code and the match against the device."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import guess

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, Rules, score, scored
from mastermind.engine.solver import hint
from mastermind_tools.codebreaking.codes import all_codes, rule_sets

STRICT = Rules(4, 6, True, 10, strict=True)


def test_strict_play_refuses_a_guess_by_naming_the_clue(make_device):
    device = make_device(secret="3632", rules=STRICT)
    guess(device, "1122", "1344", "1555")
    assert "Strict: guess 2 rules it out." in device.screen.side
    assert len(device.saved.game.lines) == 2
    device.choose("Hint")
    device.press("ok")
    assert len(device.saved.game.lines) == 3


def test_strict_play_outlasts_the_switch_and_a_change_of_preset(make_device):
    device = make_device()
    device.choose("Setup", "Rules", "Strict")
    device.press("ok")
    device.choose("Setup", "Rules", "Beginner")
    device.cycle()
    assert "Strict 1/10" in device.screen
    assert (device.saved.game.rules.preset(), device.saved.game.rules.strict) == ("beginner", True)


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(rule_sets()), st.integers(0, 2**20))
def test_a_strict_hint_could_always_be_the_code(rules, index):
    rules, code, lines = rules.made_strict(True), rules.code(index), []
    while not lines or lines[-1].guess != code:
        hinted = hint(rules, lines)[0]
        assert all(score(hinted, line.guess) == line[1:] for line in lines)
        lines.append(scored(code, hinted))
    assert len(lines) <= rules.guesses


@pytest.mark.parametrize("rules", [CLASSIC, BEGINNER, Rules(5, 5, True, 10)], ids=Rules.fields)
def test_the_slippery_answer_leaves_the_most_and_the_last_code_fits_them_all(make_device, rules):
    device, codes = make_device(mode="slippery", rules=rules), all_codes(rules)
    while not device.saved.game.over():
        played = codes[len(codes) // 3]
        groups = Counter(score(code, played) for code in codes)
        guess(device, played)
        answer = device.saved.game.lines[-1][1:]
        assert groups[answer] == max(groups.values())
        assert answer[0] < rules.rows or len(codes) == 1
        codes = [code for code in codes if score(code, played) == answer]
        device.cycle()
        assert device.saved.game.secret in codes
    assert "Won" in device.screen


def test_giving_up_a_slippery_code_shows_one_that_fits(make_device):
    device = make_device(mode="slippery")
    guess(device, "1122", "3344")
    device.choose("New game", "Yes")
    shown = device.screen.column(14)[:4]
    assert [scored(shown, it) for it in ("1122", "3344")] == device.saved.game.lines


def until_the_devices_turn(device, strength, code):
    device.press(f"{strength} ok ok ok")
    guess(device, device.saved.game.secret)
    device.wait(1000)
    device.press("ok ok")
    guess(device, code)
    device.press("ok")


@pytest.mark.parametrize(("rules", "code"), [(STRICT, "3632"), (EXPERT, "38172")])
@pytest.mark.parametrize("strength", "123")
def test_the_device_plays_by_the_rules_and_is_scored(make_device, strength, rules, code):
    device = make_device(mode="versus", rules=rules, seed=1)
    until_the_devices_turn(device, strength, code)
    device.wait(2000)
    device.cycle()
    device.wait(12000)
    game = device.saved.game
    assert game.over() and game.is_scored_truly()
    for index, line in enumerate(game.lines if rules.strict else []):
        assert all(scored(line.guess, it.guess) == it for it in game.lines[:index])
    device.press("ok")
    assert f"Device {game.cost()} You 1 You win!" in device.screen.words


def test_nobody_can_give_up_or_guess_for_the_device(make_device):
    device = make_device(mode="versus", seed=1)
    until_the_devices_turn(device, 3, "3632")
    guess(device, "6666")
    device.choose("New game")
    assert "Leave the match?" in device.screen.words
    device.press("2")
    device.wait(6000)
    assert device.saved.game.won() and "6666" not in [it.guess for it in device.saved.game.lines]
