"""What `Device` can do to the handheld, and what it notices."""

import pytest
from playing import firmware_with, guess, saved_game, with_mode

from mastermind_sim.errors import Problem

PARTS = """\
import time
from machine import ADC, PWM, Pin
from neopixel import NeoPixel

lamp, key, knob = Pin(20, Pin.OUT), Pin(21, Pin.IN, Pin.PULL_UP), ADC(26)
strip = NeoPixel(Pin(22), 2)
while key.value():
    time.sleep_ms(1)
lamp.on()
speaker = PWM(Pin(19), freq=880, duty_u16=32768)
time.sleep_ms(200)
speaker.deinit()
lamp.off()
strip[1] = (knob.read_u16() >> 8, 0, 9)
strip.write()
print("done")
"""


def test_pins_tones_and_prints_are_recorded_without_usb(make_device, tmp_path):
    firmware = firmware_with(tmp_path, "main.py", "", "")
    (firmware / "main.py").write_text(PARTS)
    device = make_device(firmware=firmware)
    device.set_volts(1.66, pin=26)
    start = device.now
    device.set_pin(21, False)
    device.advance(100)
    assert device.pin(20) and device.now == pytest.approx(start + 100, abs=0.1)
    assert device.wait_until(lambda: not device.pin(20)) == pytest.approx(105, abs=10)
    (on, high), (off, low) = device.edges(20)
    assert (high, low) == (True, False) and on == pytest.approx(start, abs=3)
    [tone] = device.tones
    assert (tone.gpio, tone.hertz) == (19, 880)
    assert [tone.ms, off - on] == pytest.approx([200, 200], abs=3)
    assert device.neopixels(22) == [(0, 0, 0), (128, 0, 9)]
    assert device.serial.startswith("done\n")
    with pytest.raises(AssertionError, match="'Won' did not come within 50 ms"):
        device.wait_until("Won", limit_ms=50)


def test_a_traceback_is_an_error_even_if_the_game_goes_on(make_device, tmp_path):
    slip = "def on_guess(guess, black, white):\n    1 // 0\n"
    device = make_device(
        firmware=firmware_with(tmp_path, "addons/mine.py", "", slip), secret="3632"
    )
    device.press("1 1 2 2 ok ok")
    assert device.screen.line(1) == ("1122", "0")
    [traceback] = device.unread_errors
    assert traceback.splitlines()[-1].startswith("ZeroDivisionError")
    assert device.error == traceback and not device.unread_errors


def test_a_slip_in_a_hard_interrupt_is_an_error_too(make_device, tmp_path):
    firmware = firmware_with(tmp_path, "main.py", "", "")
    (firmware / "main.py").write_text(
        "from machine import Pin\nPin(20, Pin.IN).irq(lambda pin: [pin][1], hard=True)\n"
    )
    device = make_device(firmware=firmware)
    device.set_pin(20, True)
    device.wait(20)
    assert ("MemoryError" if device.pico else "IndexError") in device.error


def test_a_sleep_in_the_firmware_is_waited_out(make_device, tmp_path):
    nap = "def play(self, guess):\n    __import__('time').sleep_ms(200)\n    super().play(guess)"
    device = make_device(firmware=with_mode(tmp_path, nap), mode="mine", secret="3632")
    guess(device, "1122")
    assert device.screen.line(1) == ("1122", "0")


def test_on_a_full_disk_play_goes_on_with_a_notice(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122"]))
    device.fill_disk()
    guess(device, "1344")
    assert "Cannot save" in device.screen
    device.press("ok")
    guess(device, "3526")
    assert device.screen.line(3)[0] == "3526" and len(device.saved.game.lines) == 1
    device.free_disk()
    guess(device, "5555")
    assert [line[0] for line in device.saved.game.lines] == ["1122", "5555"]
    assert {path.name for path in tmp_path.iterdir()} <= {"game", "lock"}


def test_a_power_cut_leaves_the_handheld_dark_until_it_is_switched_on(device):
    device.cut_power(at_write=1)
    guess(device, "1122", "1344")
    assert not device.powered and not device.panel.lit
    with pytest.raises(AssertionError):
        device.wait_until("1344", limit_ms=100)
    device.cycle()
    guess(device, "3632")
    assert device.powered and "Won in 1" in device.screen.side


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("wait(-500)", "0 or more"),
        ("wait('5')", "0 or more"),
        ("advance(float('nan'))", "0 or more"),
        ("hold('1', -1)", "0 or more"),
        ("wait_until('Won', every_ms=0)", "more than 0"),
        ("wait_until(False)", "lambda"),
        ("screen.line(0)", "no guess 0"),
        ("screen.line(11)", "no guess 11"),
        ("cut_power(at_write=0)", "count from 1"),
        ("bounce('1', times=-1)", "0 or more"),
        ("jam('shift')", "no key 'shift'"),
        ("edges(40)", "no pin 40"),
        ("set_volts(1, pin=20)", "26, 27 or 28"),
        ("module('mastermind.nothing')", "no module"),
        ("patch('mastermind.app.OF_MS', 1)", "nothing called"),
        ("patch('nothing.at.all', 1)", "no module"),
    ],
)
@pytest.mark.parametrize("on_pico", [False], ids=["cpython"])
def test_nonsense_is_refused_and_changes_nothing(device, call, said):
    before = device.now, device.screen
    with pytest.raises(Problem, match=said):
        eval(f"device.{call}")
    assert (device.now, device.screen) == before and not device.held
    device.cycle()
    assert device.screen == before[1]
