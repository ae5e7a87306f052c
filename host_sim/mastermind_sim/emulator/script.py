"""Runs a piece of MicroPython on the emulated Pico, with the firmware there to import."""

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.runtime import find_runtime

LIMIT_MS = 10_000
# USB would disturb timings, so what is printed goes straight into UART 0's data register.
# Its names are all ones that MicroPython has built in, so that they take no heap.
PRINT_TO_UART = b"""
import io, machine, os
class UART(io.IOBase):
    def write(self, data):
        for value in data:
            machine.mem32[0x40034000] = value
        return len(data)
    def readinto(self, buffer):
        return None
    def ioctl(self, mode, flags):
        return 0
os.dupterm(UART())
"""


def run_on_pico(source: str, files: dict[str, bytes] | None = None) -> str:
    """What `source` prints when run as main.py, beside the precompiled firmware and `files`."""
    launch = {"boot.py": PRINT_TO_UART, "main.py": source.encode()}
    pico = Pico(find_runtime(), disk.pack(Firmware().files() | launch | (files or {})))
    if not pico.run_until(lambda: pico.serial.endswith(b"\n>>> "), LIMIT_MS, step_ms=5):
        raise Problem(f"The script was still running after {LIMIT_MS} ms: {pico.serial.decode()}")
    printed = pico.serial.decode().replace("\r\n", "\n").rpartition("MicroPython v")[0]
    if "Traceback (most recent call last)" in printed:
        raise Problem(f"The script failed on the emulated Pico:\n{printed}")
    return printed
