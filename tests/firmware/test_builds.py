"""More about boards, keys, displays and sound than there is time for on the emulated Pico."""

import random
import re

import pytest
from playing import BUILDS, OddPanel, firmware_wired, firmware_with, guess, with_mode

from mastermind_sim.circuit import Drive
from mastermind_sim.firmware import Firmware


def pitches(device):
    device.wait(1500)
    return [tone.hertz for tone in device.circuit.tones]


@pytest.mark.parametrize("build", ["", *BUILDS])
def test_every_build_shows_the_same_screens(make_device, tmp_path, build):
    usual, other = (
        make_device(),
        make_device(firmware=firmware_wired(tmp_path, BUILDS.get(build, ""))),
    )
    for key in random.Random(build).choices(usual.keys, k=150):
        for device in (usual, other):
            device.press(key)
        assert other.screen == usual.screen or "Self-test" in usual.screen


@pytest.mark.parametrize("bus", ["", BUILDS["spi"]], ids=["i2c", "spi"])
@pytest.mark.parametrize("chip", ["ssd1306", "sh1106", "ssd1309", "sh1107"])
def test_every_chip_on_either_bus_and_either_way_up(make_device, tmp_path, chip, bus):
    usual = make_device()
    device = make_device(firmware=firmware_wired(tmp_path, f"{bus}OLED_CHIP = {chip!r}"))
    assert device.panel.controller == chip and device.panel.pages() == usual.panel.pages()
    device.press("menu 5 3 3 menu menu menu")
    device.panel.upside_down = True
    assert device.panel.pages() == usual.panel.pages()


def test_each_suggestion_in_config_works_once_it_is_uncommented(make_device, tmp_path):
    suggestions = re.findall(
        r"(?m)(?:^# [A-Z][A-Z_, ]+ = .*\n)+", Firmware().paths()["config.py"].read_text()
    )
    assert len(suggestions) == 4
    for lines in suggestions:
        mine = firmware_with(tmp_path, "config.py", lines, re.sub("(?m)^# ", "", lines))
        device = make_device(secret="3632", firmware=mine)
        guess(device, "3632")
        assert "Won" in device.screen


@pytest.mark.parametrize("build", ["keypad", "pull-high"])
def test_every_chattering_tap_counts_once(make_device, tmp_path, build):
    device, dice = make_device(firmware=firmware_wired(tmp_path, BUILDS[build])), random.Random(1)
    for _ in range(80):
        pegs = dice.choices("123456", k=3)
        for peg in pegs:
            for edge in range(18):
                (device.up if edge % 2 else device.down)(peg)
                device.board.run(20 if edge in (8, 17) else dice.uniform(0.01, 0.9))
        assert device.screen.line(1)[0] == "".join(pegs) + "."
        device.press("menu 2")


def test_the_keypads_spare_keys_do_no_harm_and_the_self_test_knows_it(make_device, tmp_path):
    device, dice = (
        make_device(firmware=firmware_wired(tmp_path, BUILDS["keypad"])),
        random.Random(2),
    )

    def tap(key):
        for down in (True, False):
            device.circuit.set_key(key, down)
            device.wait(30)

    for key in dice.choices(list(device.circuit.keys), k=600):
        tap(key)
    assert not device.error
    device.down("r4")
    device.cycle()
    for key in "178":
        tap(key)
    assert "Pegs 1.....78" in device.screen and "Down r4" in device.screen
    assert len(pitches(device)) == 3 * device.saved.settings["sound"]


def test_the_self_test_suspects_keys_to_when_every_key_is_down(device):
    for key in device.keys:
        device.down(key)
    device.cycle()
    assert "Check KEYS_TO" in device.screen


def test_a_mistake_about_the_keys_is_shown_on_an_spi_display(make_device, tmp_path):
    device = make_device(firmware=firmware_wired(tmp_path, BUILDS["waveshare"] + "KEYS_T0 = 1"))
    assert re.search(r"config.py line \d+: KEYS_T0 means nothing", device.screen.words)
    assert device.error


@pytest.mark.parametrize("status", ["true", "noisy", "late", "stuck"])
def test_a_display_never_blinks_and_soon_settles(make_device, status):
    device = make_device(panel=OddPanel(status))
    lit_at = device.panel.lit_at
    device.wait(15_000)
    drawn = device.panel.bytes_drawn
    device.wait(150_000)
    assert device.panel.lit and device.panel.lit_at == lit_at
    assert device.panel.bytes_drawn == drawn <= (1 if status in ("true", "late") else 4) * 1024


@pytest.mark.parametrize(
    ("board", "usb", "sleeps", "reading"),
    [
        ("pico", False, True, "2.5V"),
        ("pico-w", False, True, "2.5V"),
        ("pico", True, False, ""),
        ("pico-w", True, False, ""),
        ("clone", False, False, ""),
        ("clone", True, False, ""),
        ("bare", True, False, ""),
    ],
)
def test_only_a_board_that_knows_it_is_on_battery_sleeps_or_shows_the_battery(
    make_device, board, usb, sleeps, reading
):
    device = make_device(board=board, usb=usb)
    device.set_volts(2.5)
    device.wait(1300)
    assert ("▯" in device.screen) == bool(reading)
    device.press("menu 5 4")
    assert device.screen[1][10:15].strip() == reading
    assert bool(device.circuit.sleeps) == sleeps


def test_the_pull_up_on_usb_sense_is_only_a_probe(make_device):
    for usb in (False, True):
        assert make_device(usb=usb).circuit.drives[24] is Drive.INPUT


def test_a_sleeping_pico_w_that_is_plugged_in_connects_afresh(make_device):
    device, pull_ups = make_device(board="pico-w"), []
    device.wait(200_000)
    device.circuit.force(device.circuit.model.usb_sense, True)
    for _ in range(300):
        device.advance(10)
        pull_ups.append(device.module("machine").mem32[0x5011004C] >> 16)
    assert re.fullmatch("1*0{4,6}1+", "".join(map(str, pull_ups))) and not device.circuit.asleep


def test_time_passes_on_micropython_1_23_whose_idle_may_never_return(device):
    modules = device.board.program.modules
    modules["sys"].implementation.version = (1, 23, 0, "")
    modules["machine"].idle = lambda: modules["time"].sleep(10**9)
    device.press("1")
    bright, sleeps = device.panel.contrast, device.circuit.sleeps
    device.wait(61_000)
    assert device.panel.contrast < bright and device.circuit.sleeps == sleeps


def test_a_loss_and_a_guess_that_earns_nothing_have_their_own_sounds(device):
    guess(device, "1111")
    device.press("menu 3 1")
    assert pitches(device) == [523, 784, 659, 523]


def test_a_clock_ticks_through_its_last_five_seconds(device):
    device.press("menu 4 4 ok ok 2 2 ok ok 2 2 5 5 ok ok")
    while "0:06" not in device.screen:
        device.wait(500)
    assert not device.circuit.tones
    device.wait(5000)
    assert pitches(device) == [1568] * 5


def test_sound_can_be_switched_off_for_good(make_device, tmp_path):
    device = make_device(data=tmp_path)
    device.press("menu 5 5 1")
    assert "Sound off" in device.screen.words
    device.cycle()
    guess(device, "1122")
    assert not pitches(device)


def test_without_the_name_there_is_no_buzzer(make_device, tmp_path):
    device = make_device(firmware=firmware_with(tmp_path, "config.py", "BUZZER = 18", ""))
    guess(device, "1122")
    assert not pitches(device) and not device.circuit.edges[18]


def test_a_tune_may_be_careless_and_ends_even_after_a_crash(make_device, tmp_path):
    tune = "buzzer.play([(261.6, 20), (5, 20), (440, 0), (1e6, 9), (880, 10.2)] * 200); 1 // 0"
    mine = with_mode(tmp_path, f"def start(self):\n    self.ui.{tune}")
    device = make_device(firmware=mine, mode="mine")
    device.wait(60_000)
    assert pitches(device) == [262, 880] * 64 and device.circuit.asleep and device.error
