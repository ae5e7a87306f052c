"""Runs KiCad and OpenSCAD."""

import shutil
import subprocess
from pathlib import Path

from .paths import HARDWARE

HOW_TO_INSTALL = "Install KiCad 9 and OpenSCAD; on Debian, run .ci/hardware-tools."


def run(*command: str | Path) -> str:
    """Returns what the program printed. If it is missing or fails, exits with the reason."""
    if not shutil.which(command[0]):
        raise SystemExit(f"{command[0]} was not found. {HOW_TO_INSTALL}")
    done = subprocess.run(command, cwd=HARDWARE, capture_output=True, text=True)
    output = done.stdout + done.stderr
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{output}")
    return output
