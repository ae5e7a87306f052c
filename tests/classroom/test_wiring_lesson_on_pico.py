"""Follows the wiring lesson on the emulated Pico."""

from pathlib import Path

import pytest
from lesson_reader import Lesson, Reader

from mastermind_sim import disk
from mastermind_sim.device import Device
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.serial_bridge import SerialBridge
from mastermind_tools.install import flashing
from mastermind_tools.install.manifest import with_manifest

pytestmark = pytest.mark.pico

PEG_1, PEG_3 = 10, 12


class AtTheBench(Reader):
    """A reader whose one USB port has an emulated Pico on it."""

    def __init__(self, runtime):
        super().__init__()
        files = with_manifest(Firmware().files())  # what game.uf2 leaves on a board
        self.pico = Pico(runtime, disk.pack(files), Panel(), usb=True)

    def run(self, words):
        if words[1] not in ("doctor", "flash"):
            return super().run(words)
        with SerialBridge(self.pico) as bridge:
            return super().run([*words, "--port", bridge.url])


def test_wire_it(runtime, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MASTERMIND_RUNTIME", str(runtime))
    monkeypatch.setattr(flashing, "backups", lambda: tmp_path / "backups")
    lesson = Lesson("2-wire-it.md")
    doctor_with_jammed_key, *rewire = lesson.blocks
    pupil = AtTheBench(runtime)

    pupil.follow([Lesson("README.md").block("mastermind image")])
    assert Path("game.uf2").stat().st_size > runtime.stat().st_size

    pupil.pico.set_pin(PEG_3, False)
    pupil.follow([doctor_with_jammed_key])
    pupil.pico.set_pin(PEG_3, True)

    pupil.follow(rewire)
    installed = disk.unpack(pupil.pico.image())
    assert installed["config.py"] == Path("my-wiring/config.py").read_bytes()

    # The simulator tries that wiring, since a second boot of the emulator would be slow.
    with Device(firmware="my-wiring") as device:
        device.set_pin(PEG_1, False)
        device.wait(50)
        assert f"GP{PEG_1}," in lesson.answer(4)
        assert lesson.answer(4).endswith(f"plays peg {device.screen[0][0]}.")
