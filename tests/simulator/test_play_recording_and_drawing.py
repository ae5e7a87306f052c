"""The parts of `play` that need no window: recorded scripts, and the drawn handheld."""

import io
from functools import partial

from mastermind_sim import Device
from mastermind_sim.play.drawing import CAPS, GLASS, picture_of, pygame
from mastermind_sim.play.recording import Recording
from mastermind_sim.play.view import View


def recorded(keys, hold_ms=80, then_ms=0):
    """The steps for these keys, pressed 700 ms apart."""
    recording, now = Recording(partial(Device, secret="3632"), "--secret 3632"), 0
    for key in keys.split():
        now += 700
        recording.set_key(key, True, now)
        recording.set_key(key, False, now + hold_ms)
    file = io.BytesIO()
    file.name = "a.txt"
    recording.write(file, now + then_ms)
    return file.getvalue().decode().splitlines()[2:]


def test_waits_that_change_nothing_are_left_out():
    assert recorded("1 1 2 2 ok r2 5") == ["1 1 2 2 ok", "r2 5"]


def test_the_waits_that_let_the_next_game_start_are_kept():
    assert recorded("3 6 3 2 ok 1 ok") == ["3 6 3 2 ok", "wait=600", "1", "wait=600", "ok"]


def test_a_hold_and_a_wait_for_sleep_are_recorded():
    assert recorded("1", hold_ms=650, then_ms=200_750) == ["hold=1", "wait=200000"]


def brightness(device, box):
    return sum(pygame.transform.average_color(picture_of(View.of(device)), box))


def test_the_panel_dims_and_then_the_case_says_that_it_sleeps(device):
    levels = []
    for ms in (0, 62_000, 120_000):
        device.wait(ms)
        levels.append(brightness(device, GLASS))
    assert levels[0] > levels[1] > levels[2]
    assert View.of(device).state.startswith("Asleep")


def test_a_key_that_is_down_is_drawn_pressed(device):
    at_rest = brightness(device, CAPS["6"])
    device.down("6")
    assert brightness(device, CAPS["6"]) < at_rest


def test_a_picture_is_transparent_unless_it_is_given_a_backdrop():
    assert picture_of(View()).get_at((0, 0)).a == 0
    assert picture_of(View(), (1, 2, 3)).get_at((0, 0)) == (1, 2, 3)
