"""Each diagnosis that needs a running board, on the emulated Pico."""

import re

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
from playing import BUILDS, config_with

from mastermind_sim import disk
from mastermind_sim.circuit import Circuit
from mastermind_sim.circuit.wires import I2cWires
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_tools.install import board
from mastermind_tools.install.manifest import with_manifest

pytestmark = pytest.mark.pico


@pytest.fixture
def game(tmp_path):
    return installed(write_files(tmp_path / "tiny", TINY))


def faults(pico, mastermind):
    result = over_usb(pico, mastermind, "doctor")
    found = [line[7:] for line in result.out.splitlines() if line.startswith("FAULT")]
    assert result.status == bool(found), result
    return found


def wired(runtime, files, config):
    """A running board whose wiring is `config`, whatever its own config.py says."""
    pico = Pico(runtime, disk.pack(files), circuit=Circuit(config, Panel(), usb=True))
    pico.run(100)
    return pico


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
        "ok     If there is a buzzer on GP18, it has just beeped.",
        "Found nothing wrong.",
    ]
    assert pico.image() == before
    assert [tone[:2] for tone in pico.circuit.tones] == [(18, 2000)]
    assert prints(pico, b"version one")


def test_an_empty_board_with_no_display(runtime, mastermind):
    files, display = faults(plugged_in(runtime, {}, display=False), mastermind)
    assert files.startswith("The game is not on the board")
    assert display.startswith("No display answers")


def test_sda_and_scl_swapped(runtime, mastermind, game):
    pico = plugged_in(runtime, game, display=False)
    swapped = config_with("OLED_SDA, OLED_SCL = 5, 4")
    pico.circuit.display = I2cWires(pico.circuit, Panel(), swapped)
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


def test_keys_that_pull_high_are_suspected_until_config_says_so(runtime, mastermind, game):
    def with_resistors(files):
        pico = plugged_in(runtime, files)
        for gpio in range(6, 18):
            pico.set_pin(gpio, False)
        return pico

    (keys,) = faults(with_resistors(game), mastermind)
    assert keys.startswith("Every key reads as pressed") and 'KEYS_TO = "3V3"' in keys
    pico = with_resistors(game | {"config.py": CONFIG + BUILDS["pull-high"].encode()})
    pico.set_pin(16, True)
    (keys,) = faults(pico, mastermind)
    assert keys.startswith("Stuck down: OK (GP16).")


def test_a_keypad_with_an_spi_display(runtime, mastermind, game):
    lines = BUILDS["waveshare"]
    pico = wired(runtime, game | {"config.py": CONFIG + lines.encode()}, config_with(lines))
    pico.circuit.set_key("ok", True)
    report = over_usb(pico, mastermind, "doctor").out
    assert "ok     An SPI display cannot answer" in report and "SCK to GP10" in report
    assert "FAULT  Stuck down: # (GP3 to GP13)." in report


def test_a_game_that_stops_at_its_error_screen(runtime, mastermind):
    files = Firmware().files()
    files = {name: it for name, it in files.items() if not re.search(r"/(app\.|lang|modes)", name)}
    files["mastermind/app.py"] = b"\n1 // 0"
    pico = plugged_in(runtime, with_manifest(files))
    (start,) = faults(pico, mastermind)
    assert start.startswith("The game does not start: app.py line 2 ZeroDivisionError")


@pytest.mark.parametrize(
    ("main", "named"),
    [
        (b"import time\nwhile True: time.sleep(1)", "it never gets past main.py line 2"),
        (b"pass", "main.py ends without running it"),
    ],
    ids=["endless", "ending"],
)
def test_a_game_that_never_gets_going(runtime, mastermind, monkeypatch, main, named):
    monkeypatch.setattr(board, "HEARTBEAT_MS", 20)
    files = TINY | {"main.py": main, "mastermind/engine/game.py": b""}
    (start,) = faults(plugged_in(runtime, with_manifest(files)), mastermind)
    assert start.startswith(f"The game does not start: {named}")


def test_damaged_files_and_a_config_that_cannot_run(runtime, mastermind, game):
    del game["mastermind/ui/words.mpy"]
    game |= {"mastermind/app.mpy": b"M\x06junk", "mastermind/__init__.py": b""}
    game["config.py"] = b"OLED_SDA = 4\nOLED_SCL = GP5\n"
    files, config = faults(plugged_in(runtime, game), mastermind)
    assert (
        "mastermind/ui/words.mpy missing; mastermind/app.mpy changed; "
        "mastermind/__init__.py in the way. To mend them, run 'mastermind flash'"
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
