"""config.py's check."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import firmware_with

from mastermind.drivers import wiring
from mastermind_sim import disk
from mastermind_sim.circuit import Circuit
from mastermind_sim.desktop.board import BareBoard
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.screen import read_screen


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"OLED_SDA": 5, "OLED_SCL": 4}, "must be an I2C pair"),
        ({"OLED_SCL": 3}, "must be an I2C pair"),
        ({"OLED_SDA": "GP4"}, "OLED_SDA has 'GP4'"),
        ({"OLED_SDA": None}, "OLED_SDA is needed for an I2C display"),
        ({"OLED_RESET": 25}, "OLED_RESET has 25"),
        ({"ROW_KEYS": (6, 7, 8)}, "ROW_KEYS needs a list of 4 pins"),
        ({"PEG_KEYS": 10}, "PEG_KEYS needs a list of 6 pins"),
        ({"MENU_KEY": 4}, "MENU_KEY uses GP4, and so does OLED_SDA"),
        ({"MENU_KEY": None}, "make both None"),
        ({"BUZZER": 17}, "BUZZER uses GP17, and so does MENU_KEY"),
        ({"OLED_CLK": 2}, "OLED_CLK means nothing"),
        ({"KEYPAD_COLS": (0, 1, 2, 3)}, "KEYPAD_COLS means nothing"),
        ({"HEIGHT": 32}, "The display must be 128x64"),
        ({"OLED_WIDTH": 128, "OLED_HEIGHT": 32}, "must be 128x64. Remove OLED_HEIGHT"),
        ({"KEYS_TO": "5V"}, 'KEYS_TO must be "GND" or "3V3"'),
        ({"OLED_CHIP": "SSD1327"}, 'OLED_CHIP must be "ssd1306" or'),
        ({"OLED_SCK": 2, "OLED_MOSI": 3}, "OLED_DC is needed for an SPI display"),
        ({"OLED_SCK": 2, "OLED_MOSI": 3, "OLED_DC": 1}, "OLED_SDA must be None"),
        ({"KEYPAD_ROWS": (0, 1, 2, 3)}, "KEYPAD_COLUMNS is needed for a keypad"),
        ({"KEYPAD_ROWS": (6, 7, 8, 9), "KEYPAD_COLUMNS": (0, 1, 2, 3)}, "ROW_KEYS must be None"),
        ({"ROW_KEYS": None}, "ROW_KEYS is needed for separate keys"),
    ],
)
def test_a_mistake_is_named(change, named):
    config = SimpleNamespace(**vars(BareBoard(Firmware()).config) | change)
    with pytest.raises(ValueError, match=f"^config.py: .*{named}"):
        wiring.check(config)


VALUES = st.none() | st.integers(-1, 30) | st.text(max_size=2) | st.lists(st.integers(0, 28))


@given(st.dictionaries(st.sampled_from([*wiring.ALL_PINS, *wiring.CHOICES]), VALUES, max_size=3))
def test_any_config_is_either_named_or_whole_enough_to_wire_up(change):
    config = SimpleNamespace(**vars(BareBoard(Firmware()).config) | change)
    try:
        wiring.check(config)
    except ValueError as mistake:
        assert str(mistake).startswith("config.py: ")
    else:
        assert len(Circuit(config, Panel()).keys) in (10, 12, 16)


@pytest.mark.parametrize(
    ("new", "shown"),
    [
        ("", "config.py: OK_KEY is missing"),
        ("OK_KEY = = 16", "config.py line 14 SyntaxError"),
        ("OK_KEY = 15", "config.py line 14: OK_KEY uses GP15"),
    ],
)
def test_a_config_that_cannot_be_read_is_named_on_screen(make_device, tmp_path, new, shown):
    device = make_device(firmware=firmware_with(tmp_path, "config.py", "OK_KEY = 16", new))
    assert shown in device.screen.words and device.error


def test_other_pins_work(make_device, tmp_path):
    firmware = firmware_with(tmp_path, "config.py", "OK_KEY = 16", "OK_KEY = 28\nOLED_RESET = 3")
    device = make_device(secret="3632", firmware=firmware)
    device.press("1 1 2 2 ok")
    assert device.screen.line(1) == ("1122", "0")


@pytest.mark.pico
def test_a_typo_made_in_config_on_the_board_itself_is_named(runtime):
    files = Firmware().files()
    files["config.py"] = files["config.py"].replace(b"OK_KEY = 16", b"OK_KEY = = 16")
    panel = Panel()
    assert Pico(runtime, disk.pack(files), panel).run_until(lambda: panel.lit, 1000)
    assert read_screen(panel).words.startswith("Error in config.py line 14 SyntaxError")
