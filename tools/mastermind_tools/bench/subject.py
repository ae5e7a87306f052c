"""What is measured: the firmware, on a disk that `mastermind flash` wrote."""

from typing import NamedTuple

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.runtime import find_runtime
from mastermind_sim.serial_bridge import SerialBridge
from mastermind_tools.install.flashing import Installer


class Subject(NamedTuple):
    firmware: str | None  # a maker's folder, or None for the built-in game
    disk: bytes


def flashed(firmware: str | None) -> Subject:
    """MicroPython adds time stamps and checksums, so this disk is slower than an image's."""
    pico = Pico(find_runtime(), disk.pack({}), Panel(), usb=True)
    with SerialBridge(pico) as bridge:
        installer = Installer(Firmware(firmware), source=False)
        installer.flash(bridge.url, say=lambda _: None, progress=lambda _: None)
    return Subject(firmware, bytes(pico.image()))
