"""`--oled`, with Adafruit's own driver talking to the panel model in place of a display."""

import sys
from types import SimpleNamespace

import pytest
from play_kit import AdafruitBus

from mastermind_sim.panel import Panel
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.mirror import Mirror
from mastermind_sim.play.runner import Quit, Runner
from mastermind_sim.play.view import View
from mastermind_sim.screen import read_screen
from mastermind_tools.cli import main


@pytest.fixture
def bus(monkeypatch):
    bus = AdafruitBus(Panel(address=0x3D))
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace(I2C=lambda: bus))
    return bus


def test_the_display_follows_the_game(bus, device):
    runner = Runner(Handheld(lambda: device, None), mirror=Mirror())
    keys = ["1", "1", "2", "2", "ok"]

    def listen(_seconds):
        if not keys:
            raise Quit
        runner.do(runner.handheld.tap, keys.pop(0))

    runner.run(lambda _view: None, listen)
    assert read_screen(bus.panel).line(1) == ("1122", "0")
    assert bus.panel.pages() == device.panel.pages()
    assert bus.panel.contrast == device.panel.contrast
    runner.mirror.close()
    assert not bus.panel.lit


def test_only_changes_are_sent(bus, device):
    mirror, view = Mirror(), View.of(device)
    mirror.show(view)
    transfers, drawn = bus.transfers, bus.panel.bytes_drawn
    mirror.show(view._replace(led=True))
    assert bus.transfers == transfers
    mirror.show(view._replace(contrast=1))
    assert (bus.panel.contrast, bus.panel.bytes_drawn) == (1, drawn)


def test_a_loose_wire_is_survived(bus, device):
    mirror = Mirror()
    bus.panel.unplug()
    assert not mirror.show(View.of(device))
    bus.panel.plug_in()
    assert mirror.show(View.of(device))
    assert bus.panel.pages() == device.panel.pages()


def no_bus():
    raise ValueError("No Hardware I2C on (scl,sda)=(3, 2)")


@pytest.mark.parametrize(
    ("name", "module", "cure"),
    [
        ("adafruit_ssd1306", None, "pip install adafruit-circuitpython-ssd1306"),
        ("board", SimpleNamespace(), "found no board with I2C pins"),
        ("board", SimpleNamespace(I2C=no_bus), "turn I2C on"),
        ("board", SimpleNamespace(I2C=lambda: AdafruitBus(Panel(address=1))), "No display answers"),
    ],
)
def test_what_is_missing_is_named(monkeypatch, capsys, name, module, cure):
    monkeypatch.setitem(sys.modules, name, module)
    assert main(["play", "--oled"]) == 1
    (sentence,) = capsys.readouterr().err.splitlines()
    assert cure in sentence
