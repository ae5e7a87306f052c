"""Finds boards on USB, and explains a port that will not open."""

import errno
import re
import string
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import serial
from serial.tools import list_ports

from mastermind_sim.errors import Problem
from mastermind_tools.install.interpreter import get_micropython

RASPBERRY_PI = 0x2E8A
MICROPYTHON = (RASPBERRY_PI, 0x0005)
OTHER_PROGRAMS = {
    (RASPBERRY_PI, 0x0009),  # the C SDK on a Pico 2
    (RASPBERRY_PI, 0x000A),  # the C SDK on a Pico
    (RASPBERRY_PI, 0x00C0),  # Arduino
    (0x239A, 0x80F4),  # CircuitPython on a Pico
    (0x239A, 0x8120),  # CircuitPython on a Pico W
}
BOOT_ROMS = {"2e8a:0003", "2e8a:000f"}
SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}  # mpremote's a0, u1, c3
ROOT = Path("/")
CHECK_CABLE = "Plug the Pico in with a cable that carries data: many only charge."
HIDDEN = "A boot.py that never ends also hides it: then start again with 'mastermind image'."


def picos() -> list[str]:
    """The port of each Pico that runs MicroPython."""
    return sorted(p.device for p in list_ports.comports() if (p.vid, p.pid) == MICROPYTHON)


def unready_picos() -> dict[str, str]:
    """Where each Pico without a running MicroPython is, and what to do about it."""
    in_bootsel = (
        "The Pico is in BOOTSEL mode, or has no MicroPython yet. Plug it in again without "
        "BOOTSEL held, or copy onto its drive the file that 'mastermind image' makes."
    )
    return dict.fromkeys(boot_drives() or boot_roms(), in_bootsel) | {
        port.device: f"The Pico runs something other than MicroPython. {get_micropython()}"
        for port in list_ports.comports()
        if (port.vid, port.pid) in OTHER_PROGRAMS
    }


def boot_drives() -> list[str]:
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        mounts = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*")
        drives = [drive for pattern in mounts for drive in ROOT.glob(pattern)]
    return [str(d) for d in drives if re.search("RPI-RP2|RP2350", text_of(d / "INFO_UF2.TXT"))]


def boot_roms() -> list[str]:
    """Linux lists a board in BOOTSEL mode even when nothing has mounted its drive."""
    return [
        f"USB {device.name}"
        for device in ROOT.glob("sys/bus/usb/devices/*")
        if f"{text_of(device / 'idVendor')}:{text_of(device / 'idProduct')}" in BOOT_ROMS
    ]


def text_of(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(errors="replace").strip()
    return ""


def no_pico() -> Problem:
    return Problem(
        next(iter(unready_picos().values()), f"No board was found. {CHECK_CABLE} {HIDDEN}")
    )


def resolve(port: str) -> str:
    """The device or URL meant by any of mpremote's ways to name a port."""
    if port == "auto":
        found = picos()
        if len(found) > 1:
            raise Problem(
                f"There are {len(found)} Picos: {', '.join(found)}. "
                "Choose one with --port, or install on each with 'mastermind flash --all'."
            )
        if not found:
            raise no_pico()
        return found[0]
    if port.startswith("id:"):
        for candidate in list_ports.comports():
            if candidate.serial_number == port.removeprefix("id:"):
                return candidate.device
        raise Problem(f"No board has the serial number in {port}. {CHECK_CABLE}")
    if shortcut := re.fullmatch(r"([auc])([0-9]+)", port):
        return SHORTCUTS[shortcut[1]] + shortcut[2]
    return port.removeprefix("port:")


def open_line(port: str, timeout: float) -> Any:
    try:
        return serial.serial_for_url(
            port, baudrate=115200, timeout=timeout, write_timeout=timeout, exclusive=True
        )
    except (OSError, ValueError) as error:
        raise explain(port, error) from None


def explain(port: str, error: Exception) -> Problem:
    code = getattr(error, "errno", None)
    # On Windows pyserial gives only text, and "access is denied" means that the port is in use.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in str(error):
        return Problem(
            f"Another program, such as Thonny, is using {port}. Close it, and try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        return Problem(
            f"You do not have permission to use {port}. Join the group that owns it, usually "
            "with 'sudo usermod -aG dialout $USER', then log out and in again."
        )
    if "://" in port:
        return Problem(f"Nothing answers at {port}. Check the address, and that it is running.")
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        if found := picos():
            return Problem(f"There is no port {port}. There is a Pico on {', '.join(found)}.")
        if unready_picos():
            return no_pico()
        return Problem(f"There is no port {port}. {CHECK_CABLE}")
    return Problem(f"{port} is not a working serial port. Leave out --port to look for a Pico.")
