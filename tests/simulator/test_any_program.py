"""Programs that are not the game, on both interpreters."""

import zipfile

import pytest
from play_kit import copy_firmware

from mastermind_sim.errors import Problem
from mastermind_sim.play.view import Extra, extras_in
from mastermind_tools.cli import main

# As the stock driver does it: horizontal addressing, a byte of a command at a time, whole frames.
DISPLAY = """
import framebuf, time
from machine import I2C, Pin
class Display(framebuf.FrameBuffer):
    def __init__(self, bus):
        self.bus, self.width, self.buffer = bus, 128, bytearray(1024)
        super().__init__(self.buffer, 128, 64, framebuf.MONO_VLSB)
        self.command(0xAE, 0x20, 0, 0x40, 0xA1, 0xA8, 63, 0xC8, 0x8D, 0x14, 0xAF)
    def command(self, *codes):
        for code in codes:
            self.bus.writeto(0x3C, bytes([0x80, code]))
    def show(self):
        self.command(0x21, 0, 127, 0x22, 0, 7)
        self.bus.writevto(0x3C, [b"\\x40", self.buffer])
oled = Display(I2C(0, sda=Pin(0), scl=Pin(1)))
oled.text("Hello", 0, 0)
oled.rect(8, 16, 3, 8, 1)
oled.show()
"""
LOGGER = """
import time
from machine import PWM, Pin
button, servo = Pin(20, Pin.IN, Pin.PULL_UP), PWM(Pin(2), freq=50, duty_u16=16384)
edges = []
button.irq(edges.append, Pin.IRQ_FALLING)
with open("games.csv", "a") as log:
    log.write("on\\n")
while True:
    time.sleep_ms(100)
    print(len(edges))
"""
HARD, SOFT = "I2C(1, sda=Pin(2), scl=Pin(3))", "SoftI2C(sda=4, scl=5)"


@pytest.fixture(params=[False, pytest.param(True, marks=pytest.mark.pico)], ids=["cpython", "pico"])
def on_pico(request):
    return request.param


@pytest.fixture
def running(make_device, tmp_path):
    def start(source, **options):
        (tmp_path / "main.py").write_text(source)
        return make_device(firmware=tmp_path, **options)

    return start


def test_a_stock_style_driver_shows_its_picture(running, tmp_path, on_pico):
    (tmp_path / "config.py").write_text("OLED_SDA, OLED_SCL = 0, 1\nKEY_DELAY = 5")
    device = running(DISPLAY)
    assert device.panel.pages()[2][7:12] == b"\0\xff\x81\xff\0" and len(device.keys) == 12
    assert on_pico or "Hello" in device.screen


def test_duty_bounce_and_files_that_are_kept(running, tmp_path):
    with running(LOGGER, data=tmp_path / "data") as device:
        assert device.now < 300 and device.duty(2) == pytest.approx(0.25, abs=0.001)
        device.bounce(20, times=3, ms=5)
        device.set_pin(20, False)
        device.wait(150)
        assert device.serial.split()[-1] == "4"
        device.cycle()
    assert (tmp_path / "data/device-files/games.csv").read_text() == "on\n" * 2
    device = running(LOGGER, data=tmp_path / "data")
    assert device.read("games.csv") == b"on\n" * 3
    with pytest.raises(Problem, match="no file other"):
        device.read("other")


def test_a_file_to_append_to_is_at_its_start_until_it_is_written(running):
    device = running(
        "for _ in 'ab':\n    with open('log', 'a') as log:\n"
        "        print(log.tell(), log.write('on'), log.tell())"
    )
    assert device.serial.startswith("0 2 2\n0 2 4\n") and device.read("log") == b"onon"


class Sensor:
    def __init__(self, device):
        self.device, self.queue, self.heard = device, list(range(1, 9)), []

    def write(self, data):
        self.heard.append(data)

    def read(self, count):
        self.heard.append(count)
        return bytes(self.queue.pop(0) for _ in range(count))


@pytest.mark.parametrize("bus", [HARD, SOFT])
def test_a_part_of_ones_own(running, bus):
    device = running(
        f"from machine import I2C, Pin, SoftI2C\nbus = {bus}\nbus.writeto_mem(0x76, 1, b'ab')\n"
        "print(list(bus.readfrom_mem(0x76, 2, 3)), list(bus.readfrom(0x76, 2)))"
    )
    device.attach(sensor := Sensor(device), address=0x76)
    assert device.serial.startswith("[1, 2, 3] [4, 5]")
    assert sensor.heard == [b"\1ab", b"\2", 3, 2]


class Flaky:
    """Fails once, in the method that is named."""

    def __init__(self, method):
        self.method = method

    def check(self, method):
        if method == self.method:
            self.method = None
            raise OSError(5)

    def write(self, data):
        self.check("write")

    def read(self, count):
        self.check("read")
        return b"ok"


@pytest.mark.parametrize(
    ("bus", "method", "call", "name"),
    [
        (HARD, "read", "readfrom(0x76, 2)", "EIO"),
        (HARD, "write", "readfrom_mem(0x76, 1, 2)", "EIO"),
        (HARD, "write", "writeto(0x76, b'a')", "EIO"),
        (HARD, "write", "writeto_mem(0x76, 1, b'ab')", "EIO"),
        (SOFT, "read", "readfrom(0x76, 2)", "ENODEV"),
        (SOFT, "write", "readfrom_mem(0x76, 1, 2)", "ENODEV"),
    ],
)
def test_a_part_that_raises_oserror_does_not_answer(running, bus, method, call, name):
    device = running(
        f"import errno, time\nfrom machine import I2C, Pin, SoftI2C\nbus = {bus}\ntime.sleep(1)\n"
        f"try:\n    bus.{call}\nexcept OSError as error:\n    print(error.errno == errno.{name})\n"
        "print(bus.readfrom_mem(0x76, 1, 2))"
    )
    device.attach(Flaky(method), address=0x76)
    device.wait(1100)
    assert device.serial.startswith("True\nb'ok'\n")


def test_a_tutorials_loop_that_never_sleeps_lights_its_lamp(running):
    device = running(
        "from machine import Pin\nlamp, key = Pin(15, Pin.OUT), Pin(10, Pin.IN, Pin.PULL_UP)\n"
        "while True:\n    lamp.value(not key.value())"
    )
    device.down("1")
    device.wait(2)
    assert extras_in(device.circuit) == (Extra("lamp", 15, True),)


def test_a_crash_is_the_devices_error_and_time_is_exact(running):
    device = running("import time\ntime.sleep(1)\n1 // 0")
    start = device.now
    device.wait(1100)
    assert "ZeroDivisionError" in device.error and device.now == pytest.approx(start + 1100)


def test_exit_in_a_callback_is_printed_and_ends_nothing(running):
    device = running(
        "import sys\nfrom machine import Timer\n"
        "Timer(period=1000, mode=Timer.ONE_SHOT, callback=lambda _: sys.exit(3))\n"
        "Timer(period=1100, mode=Timer.ONE_SHOT, callback=lambda _: print('later'))"
    )
    device.wait(1200)
    assert "SystemExit: 3" in device.error and "later" in device.serial


def test_a_viper_pointer_reads_any_buffer(running):
    device = running(
        "@micropython.viper\ndef first(text: object, view: object):\n"
        "    print(ptr8(text)[0], ptr16(view)[0])\nfirst('AB', memoryview(bytearray([1, 2])))"
    )
    assert device.serial.startswith("65 513")


def test_a_slip_in_main_py_fails_run(tmp_path, capsys):
    (tmp_path / "main.py").write_text("\nx = (")
    assert main(["run", "--firmware", str(tmp_path)]) == 1
    assert "main.py line 2 SyntaxError" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["config.py", "addons/mine.py"])
def test_a_file_in_utf16_is_named_in_a_plain_sentence(tmp_path, capsys, name):
    (copy_firmware(tmp_path) / name).write_text("A = 1", encoding="utf-16")
    assert main(["run", "--firmware", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(f"{name} is not saved as UTF-8.")


def test_a_zip_with_two_copies_is_refused(tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for pupil in ("ann", "bob/game"):
            archive.writestr(f"{pupil}/main.py", "")
    assert main(["run", "--firmware", str(tmp_path / "class.zip")]) == 1
    assert "ann and bob/game" in capsys.readouterr().err
