"""The handheld with a USB lead: an emulated Pico that mpremote reaches while it is played."""

import time
from collections.abc import Callable
from typing import cast

from mastermind_sim.device import Device
from mastermind_sim.emulator.board import EmulatedBoard
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.view import View
from mastermind_sim.serial_bridge import SerialPort

SLICE_MS = 30  # of the computer's time, after which keys and the picture have their turn


class VirtualBoard(Handheld):
    def __init__(self, open_device: Callable[[], Device], port: SerialPort) -> None:
        super().__init__(open_device)
        self.port = port

    def view(self) -> View:
        """What the board prints goes to its port."""
        view = super().view()
        return view._replace(serial="", notice=f"{view.notice} On USB at {self.port.url}".strip())

    @property
    def idle_s(self) -> float | None:
        return 0.002 if self.running else None

    def catch_up(self, moment: float) -> None:
        """On USB the chip never sleeps, so it may not keep up. Then its clock runs slow."""
        if not self.running:
            return
        pico = cast(EmulatedBoard, self.running.board).pico
        end = time.monotonic() + SLICE_MS / 1000
        self.caught_up_to = max(self.caught_up_to, moment - SLICE_MS / 1000)
        while self.caught_up_to < moment and time.monotonic() < end:
            self.port.exchange(pico)
            self.spend(1)
            self.caught_up_to += 0.001

    def answer_key(self, device: Device) -> None:
        """The port cannot wait for the firmware to finish."""

    def start(self, edited: bool = False) -> None:
        self.port.hang_up()
        super().start(edited)

    def toggle_recording(self) -> None:
        self.notice = "A script cannot replay what comes over USB. Record without --port."
