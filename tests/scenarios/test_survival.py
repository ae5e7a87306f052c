"""Saves, the battery, and things going wrong."""

import pytest
from playing import firmware_with, guess, records, saved_game, with_mode

from mastermind_sim.panel import Panel


def test_a_line_seen_for_half_a_second_is_never_given_back(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path))
    device.press("1 1 2 2")
    device.down("ok")
    device.advance(500)
    device.up("ok")
    device.cycle()
    assert device.screen.line(1) == ("1122", "0")
    assert device.screen.column(14)[:4] == "####"


def test_an_ending_is_drawn_first_and_saved_within_a_tenth_of_a_second(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path))
    device.press("3 6 3 2")
    seen, write = [], device.panel.write

    def watch(data):
        if not seen:
            seen.append(records(device).wins[0])
        write(data)

    device.panel.write = watch
    device.down("ok")
    device.advance(100)
    assert seen == [0] and records(device).wins[0] == 1


@pytest.mark.parametrize(
    ("content", "news"),
    [(b"\0" * 40, "was damaged"), (b'0643aa2c [3,"later"]', "is from a newer version")],
    ids=["damaged", "newer"],
)
def test_a_save_that_cannot_be_used_is_set_aside(make_device, tmp_path, content, news):
    (tmp_path / "game").write_bytes(content)
    (tmp_path / "aside1").write_bytes(b"an earlier one")
    device = make_device(data=tmp_path)
    assert f"The save {news}. It is kept as saves/aside2" in device.screen.words
    device.press("ok")
    guess(device, "1122")
    assert len(device.saved.game.lines) == 1
    assert (tmp_path / "aside2").read_bytes() == content
    assert (tmp_path / "aside1").read_bytes() == b"an earlier one"


def test_the_panel_dims_sleeps_and_wakes_and_a_low_battery_is_marked(device):
    device.press("1")
    board, bright = device.screen, device.panel.contrast
    device.wait(62_000)
    assert device.screen == board and device.panel.contrast < bright
    device.wait(120_000)
    assert not device.panel.lit
    device.wait(5_000_000)
    device.press("2")
    assert device.screen == board and device.panel.contrast == bright
    device.set_volts(2.9)
    device.wait(2100)
    assert device.screen[0][15] == "▯"
    device.set_volts(3.5)
    device.wait(2100)
    assert device.screen == board


@pytest.mark.parametrize(
    ("controller", "address", "offset", "flip"),
    [("ssd1306", 0x3D, 0, 1), ("sh1106", 0x3C, 2, 0), ("ssd1309", 0x3D, 0, 0)],
)
def test_each_controller(make_device, tmp_path, controller, address, offset, flip):
    panel = Panel(controller, address, upside_down=bool(flip))
    device = make_device(data=saved_game(tmp_path, offset=offset, flip=flip), panel=panel)
    guess(device, "3526")
    assert device.screen.words == (
        "3. 1 # 5. 2 # 2. 3 # 6. 4 # 0 Solo 2/10 O right row=0 O wrong row=O MENU: help"
    )


def test_a_missing_display_never_stops_the_game(make_device):
    panel = Panel()
    panel.unplug()
    device = make_device(secret="3632", panel=panel, usb=True)
    guess(device, "1122")
    blinks = set()
    for _ in range(4):
        device.wait(130)
        blinks.add(device.led)
    assert blinks == {True, False}
    assert "No display" in device.serial and "GP4" in device.serial
    panel.plug_in()
    device.wait(300)
    board = device.screen
    assert board.line(1) == ("1122", "0") and not device.led

    panel.unplug()  # for too short a time for any transfer to fail
    panel.plug_in()
    device.wait(1300)
    assert device.screen == board


@pytest.mark.parametrize("fault", ["ZeroDivisionError", "MemoryError"])
def test_an_exception_is_shown_and_keeps_the_save(make_device, tmp_path, fault):
    firmware = with_mode(tmp_path / "mine", f"def problem_with_peg(self, peg):\n    raise {fault}")
    data = saved_game(tmp_path, "3632", ["1122"], "mine")
    device = make_device(data=data, firmware=firmware, usb=True)
    device.press("5")
    device.wait(500)
    assert device.screen.words.startswith(f"Error in mine.py line 4 {fault[:11]}")
    assert "line 4" in device.error and device.error in device.serial
    device.press("1")
    device.wait(200)
    assert device.screen.line(1) == ("1122", "0")


def test_a_mode_that_crashes_costs_only_its_game(make_device, tmp_path):
    firmware = with_mode(tmp_path / "mine", "def screen(self):\n    1 // 0")
    saved_game(tmp_path, "3632", ["1122"], "mine", contrast=64)
    save = (tmp_path / "game").read_bytes()
    device = make_device(data=tmp_path, firmware=firmware)
    assert device.screen.words.startswith("Error in mine.py line 4") and device.error
    assert "2 New solo game" in device.screen
    device.press("2")
    device.wait(500)
    assert "Solo 1/10" in device.screen
    assert device.saved.settings["contrast"] == 64 and (tmp_path / "aside1").read_bytes() == save


def test_a_mistake_in_config_is_named(make_device, tmp_path):
    firmware = firmware_with(tmp_path, "config.py", "OK_KEY = 16", "OK_KEY = 15")
    device = make_device(firmware=firmware)
    assert "config.py line 14: OK_KEY uses GP15, and so does PEG_KEYS." in device.screen.words
    assert "ValueError" in device.error
