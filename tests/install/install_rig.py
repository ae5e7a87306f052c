"""What the install tests share: a tiny firmware, emulated boards, and the command line."""

import struct
from pathlib import Path
from typing import NamedTuple

import pytest

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.serial_bridge import SerialBridge
from mastermind_tools.cli import main
from mastermind_tools.install import flashing, ports
from mastermind_tools.install.manifest import MANIFEST, entries, with_manifest
from mastermind_tools.install.plan import Survey, folders_of

CONFIG = Firmware().paths()["config.py"].read_bytes()
REWIRED = CONFIG.replace(b"OK_KEY = 16", b"OK_KEY = 19")
# It says which version it is, and then runs until Ctrl-C, as the game does.
TINY = {
    "main.py": b"from mastermind import app\n",
    "config.py": CONFIG,
    "mastermind/__init__.py": b"",
    "mastermind/app.py": b"import time\nfrom mastermind.ui import words\n"
    b"while True:\n    print(words.TITLE)\n    time.sleep_ms(200)\n",
    "mastermind/ui/__init__.py": b"",
    "mastermind/ui/words.py": b"TITLE = 'version one'\n",
}
VERSION_TWO = {"mastermind/ui/words.py": b"TITLE = 'version two'\n"}
# Only one MicroPython is to hand, so this makes it give an older version number.
OLD_MICROPYTHON = {
    "boot.py": b"""import sys
class Old:
    platform, path, modules = sys.platform, [], {}
    class implementation:
        name, version = "micropython", (1, 19, 1)
sys.modules["sys"] = Old
"""
}


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(name="mastermind")
def command_line(capsys, tmp_path, monkeypatch):
    """Runs a command on a computer that has no USB devices, and backs up into tmp_path."""
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(ports, "ROOT", tmp_path)
    monkeypatch.setattr(flashing, "backups", lambda: tmp_path / "backups")

    def run(*words):
        return Result(main([str(word) for word in words]), *capsys.readouterr())

    return run


def refused(result, *phrases):
    """Whether the command failed with one line that has all these phrases."""
    one_line = result.err.count("\n") == 1
    return result.status == 1 and one_line and all(phrase in result.err for phrase in phrases)


def write_files(folder: Path, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read_files(folder: Path):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def installed(folder=None, source=False):
    """The files of a board on which this firmware is installed."""
    return with_manifest(Firmware(folder).files(source))


def survey_of(files):
    manifest, config = files.get(MANIFEST, b""), files.get("config.py", b"")
    return Survey(dict(entries(files)), folders_of(files), manifest, config)


def plugged_in(runtime, files, display=True):
    """A running emulated Pico that holds these files."""
    pico = Pico(runtime, disk.pack(files), Panel() if display else None, usb=True)
    pico.run(100)
    return pico


def over_usb(pico, mastermind, *words):
    with SerialBridge(pico) as bridge:
        return mastermind(*words, "--port", bridge.url)


def files_on(pico):
    return disk.unpack(pico.image())


def prints(pico, text):
    """Whether the board is about to print this."""
    pico.serial.clear()
    return pico.run_until(lambda: text in pico.serial, 1500, step_ms=10)


def uf2_block(address, payload, number, total, family):
    header = struct.pack("<6I", 0x2000, address, 256, number, total, family)
    return b"UF2\nWQ]\x9e" + header + payload.ljust(476, b"\0") + b"\x30\x6f\xb1\x0a"


def make_uf2(program, family=0xE48BFF56):
    """A UF2 made without the code under test."""
    pages = [program[start : start + 256] for start in range(0, len(program), 256)]
    return b"".join(
        uf2_block(0x10000000 + 256 * number, page, number, len(pages), family)
        for number, page in enumerate(pages)
    )
