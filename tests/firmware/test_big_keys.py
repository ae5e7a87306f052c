"""The corners of typing on a big board, and the sign that the device is thinking."""

import pytest
from playing import BUILDS, firmware_wired, guess, ten_key_firmware

from mastermind.engine.rules import EXPERT, Rules, score
from mastermind_sim.errors import Problem


@pytest.fixture
def expert(make_device):
    return make_device(secret="78123", rules=EXPERT)


def test_r5_picks_row_5_whatever_was_picked(expert):
    for before in ("r1", "r4", "r5"):
        expert.press(f"{before} r5")
        assert expert.screen.picked == 4
    expert.press("8 r4 r4 r4 7")
    assert expert.screen.line(1)[0] == "...78"


def test_a_hold_changes_only_the_peg_that_it_typed(expert):
    expert.press("1 1 1 1 1 7")
    assert expert.screen.line(1)[0] == "11111"
    expert.press("r2 1")
    expert.wait(200_000)
    expert.hold("1")  # which only wakes the panel
    assert expert.screen.line(1)[0] == "11111"


def test_holding_is_only_a_press_where_there_is_no_7(device):
    device.hold("1")
    assert device.screen.line(1)[0] == "1..."
    for key in ("7", "r5"):
        with pytest.raises(Problem, match="in this game"):
            device.press(key)


def test_an_8_is_refused_where_7_is_the_highest(make_device):
    device = make_device(secret="7777", rules=Rules(4, 7, True, 10))
    device.press("8")
    assert "only pegs 1 to 7" in device.screen.words
    guess(device, "7777")
    assert "Won" in device.screen


def test_ten_keys_stop_at_six_pegs_but_have_five_rows(make_device, tmp_path):
    firmware = ten_key_firmware(tmp_path)
    device = make_device(firmware=firmware)
    device.press("menu 5 1 3 1 2 ok 2 2 2 2 ok 5 r5 6")
    assert device.saved.game.rules.fields() == (5, 6, True, 10)
    assert device.screen.line(1)[0] == "....6"
    assert "Ten keys stop at 6" in make_device(firmware=firmware, rules=EXPERT).screen.words


@pytest.mark.pico
def test_the_sign_shows_while_the_hint_is_worked_out(make_device, runtime):
    device = make_device(secret="78123", rules=EXPERT, pico=True)
    device.press("1 2 3 4 5 ok menu")
    device.down("1")
    device.advance(200)
    assert "Thinking" in device.screen
    device.up("1")
    device.wait(50)
    assert "5610 codes" in device.screen.words


def test_the_device_cracks_an_expert_code_across_the_power_switch(make_device):
    device = make_device(rules=EXPERT)
    device.choose("Mode", "Crack mine")
    device.press("ok")
    for number in range(1, 8):
        black, white = score("88731", device.screen.line(number)[0])
        device.press("1 " * black + "2 " * white + ("ok" if black + white else "ok ok"))
        if black == 5:
            break
        device.cycle()
        device.wait(50)
    assert f"Found in {number}" in device.screen.words


def test_a_keypad_has_its_own_7_and_8(make_device, tmp_path):
    firmware = firmware_wired(tmp_path, BUILDS["keypad"])
    device = make_device(firmware=firmware, secret="78123", rules=EXPERT)
    assert "Hold" not in device.screen
    guess(device, "78123")
    assert "Won" in device.screen


def test_holding_works_on_a_keypad_too_as_help_says(make_device, tmp_path):
    device = make_device(firmware=firmware_wired(tmp_path, BUILDS["keypad"]), rules=EXPERT)
    device.hold("2")
    assert device.screen.line(1)[0] == "8...."
