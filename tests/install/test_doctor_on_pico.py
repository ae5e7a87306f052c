"""Each diagnosis that needs a running board, on the emulated Pico."""

import pytest
from install_rig import (
    CONFIG,
    OLD_MICROPYTHON,
    TINY,
    command_line,  # noqa: F401
    installed,
    over_usb,
    plugged_in,
    prints,
    refused,
    write_files,
)

pytestmark = pytest.mark.pico


@pytest.fixture
def game(tmp_path):
    return installed(write_files(tmp_path / "tiny", TINY))


def faults(pico, mastermind):
    result = over_usb(pico, mastermind, "doctor")
    found = [line[7:] for line in result.out.splitlines() if line.startswith("FAULT")]
    assert result.status == bool(found), result
    return found


class WiredDisplay:
    """A display on any two pins, which follows I2C bit by bit and acknowledges its address."""

    def __init__(self, pico, sda, scl):
        self.pico, self.sda = pico, sda
        self.data, self.clock = pico.mcu.gpio[sda], pico.mcu.gpio[scl]
        self.bits = ""
        self.data.add_listener(self.data_changed)
        self.clock.add_listener(self.clock_changed)

    def data_changed(self, *_):
        if not self.clock.output_enable:  # while the clock is high, this is a start or a stop
            self.bits = ""

    def clock_changed(self, *_):
        if self.clock.output_enable:
            acknowledge = len(self.bits) % 9 == 8 and self.bits.startswith(f"{0x3C:07b}")
            self.pico.set_pin(self.sda, not acknowledge)
        else:
            self.bits += "0" if self.data.output_enable else "1"


def test_a_healthy_board_is_left_as_it_was_and_running(runtime, mastermind, game):
    pico = plugged_in(runtime, game)
    pico.panel.address = 0x3D
    before = pico.image()
    result = over_usb(pico, mastermind, "doctor")
    assert result.status == 0
    assert result.out.splitlines()[1:] == [
        "ok     The game's 6 files are whole.",
        "ok     The display answers at 0x3D.",
        "ok     None of the 12 keys is stuck.",
        "Found nothing wrong.",
    ]
    assert pico.image() == before
    assert prints(pico, b"version one")


def test_an_empty_board_with_no_display(runtime, mastermind):
    files, display = faults(plugged_in(runtime, {}, display=False), mastermind)
    assert files.startswith("The game is not on the board")
    assert display.startswith("No display answers")


def test_sda_and_scl_swapped(runtime, mastermind, game):
    pico = plugged_in(runtime, game, display=False)
    WiredDisplay(pico, sda=5, scl=4)
    assert faults(pico, mastermind) == [
        "The display's SDA and SCL are swapped. Wire SDA to GP4 and SCL to GP5."
    ]


def test_stuck_keys_and_a_shorted_bus_in_a_rewired_ten_key_build(runtime, mastermind, game):
    config = CONFIG + b"OK_KEY = MENU_KEY = None\nROW_KEYS = (20, 7, 8, 9)\nprint('hello', end='')"
    pico = plugged_in(runtime, game | {"config.py": config})
    for pin in (4, 12, 16, 20):
        pico.set_pin(pin, False)
    display, keys = faults(pico, mastermind)
    assert "SDA (GP4) low" in display
    assert keys.startswith("Stuck down: peg 3 (GP12) and row 1 (GP20).")


def test_damaged_files_and_a_config_that_cannot_run(runtime, mastermind, game):
    del game["mastermind/ui/words.mpy"]
    game |= {"mastermind/app.mpy": b"M\x06junk", "mastermind/__init__.py": b""}
    game["config.py"] = b"OLED_SDA = 4\nOLED_SCL = GP5\n"
    files, config = faults(plugged_in(runtime, game), mastermind)
    assert (
        "mastermind/ui/words.mpy missing; mastermind/app.mpy changed; "
        "mastermind/__init__.py in the way. 'mastermind flash' mends them"
    ) in files
    assert "config.py, line 2: NameError" in config


def test_a_mistake_in_the_wiring_is_named(runtime, mastermind, game):
    pico = plugged_in(runtime, game | {"config.py": CONFIG + b"OK_KEY = 6\n"})
    (mistake,) = faults(pico, mastermind)
    assert "config.py" in mistake
    assert "OK_KEY" in mistake


def test_micropython_too_old(runtime, mastermind):
    result = over_usb(plugged_in(runtime, OLD_MICROPYTHON), mastermind, "doctor")
    assert refused(result, "1.19.1, which is too old", "needs 1.23", "Hold BOOTSEL")
