"""Programs on a host that has no threads, as a browser is."""

import threading
from contextlib import contextmanager

import pytest
from play_kit import copy_firmware

from mastermind_sim import host
from mastermind_sim.errors import EndlessLoop
from mastermind_sim.script import parse, perform

pytestmark = pytest.mark.usefixtures("no_threads")

GAME = "1 1 2 2 ok choose=Hint ok hold=3 cycle wait=400000 1 menu choose=Mode choose=Riddles"
AWKWARD = """
import time
class Base:
    def nap(self, ms):
        time.sleep_ms(ms)
        return ms
class Lamp(Base):
    def __init__(self):
        super().__init__()
    def nap(self, ms=len("abc")):
        return super().nap(ms)
def numbers():
    yield from [int(it) for it in "12"]
def twice(n):
    global total
    total = 2 * n
    return total
try:
    next(iter(()))
except StopIteration:
    print(sorted(numbers(), key=twice), total)
while True:
    print(f"{Lamp().nap(100)}")
"""


def test_the_game_plays_exactly_as_it_does_on_a_thread(make_device):
    def played():
        device, seen = make_device(secret="3632"), []
        for step in parse(GAME):
            perform(device, [step])
            seen.append((device.now, device.panel.pages()))
        return seen

    threads = threading.active_count()
    without = played()
    assert threading.active_count() == threads
    host.use(host.Host())
    assert without == played()


def test_rewritten_code_means_what_it_did(make_device, tmp_path):
    (tmp_path / "main.py").write_text(AWKWARD)
    device = make_device(firmware=tmp_path)
    device.advance(250)
    assert (device.serial, device.now) == ("[1, 2] 4\n100\n100\n", 250)


def test_a_loop_that_only_polls_is_paused_too(make_device, tmp_path):
    (tmp_path / "main.py").write_text(
        "from machine import Pin\nwhile not Pin(20).value():\n    pass\n1 // 0"
    )
    device = make_device(firmware=tmp_path)
    device.wait(5)
    device.set_pin(20, True)
    device.wait(5)
    assert 'main.py", line 4' in device.error and device.now < 12


def test_an_addons_sleep_runs_on_and_an_endless_one_is_stopped(make_device, tmp_path):
    slept, limits = [], []

    @contextmanager
    def patience(seconds):
        limits.append(seconds)
        yield

    host.use(host.current._replace(meanwhile=slept.append, patience=patience))
    (copy_firmware(tmp_path) / "addons/slow.py").write_text(
        "import time\ndef on_guess(*_):\n    time.sleep(2)\n"
        "def on_win(_):\n    while True:\n        time.sleep(1)\n"
    )
    device = make_device(firmware=tmp_path, secret="3632")
    device.press("1 1 2 2 ok")
    assert 1900 < sum(slept) <= 2000 and set(limits) == {4} and not device.error
    device.press("3 6 3 2 ok")
    assert EndlessLoop.__name__ in device.error and 'slow.py", line 6' in device.error


def test_a_power_cut_stops_it(make_device):
    device = make_device(secret="3632")
    device.cut_power()
    device.press("1 1 2 2 ok")
    assert not device.powered
    device.cycle()
    assert device.screen.line(1) == ("....", "")
