"""`flash` and `doctor`, with Web Serial standing in for pyserial's port."""

import json
import re
import time
from importlib import import_module
from pathlib import Path

import serial

from mastermind_sim import firmware
from mastermind_sim.errors import Problem
from mastermind_tools.commands.doctor import examine
from mastermind_tools.install import flashing
from mastermind_tools.install.board import connect
from mastermind_tools.install.manifest import digest
from mastermind_tools.install.wording import listing
from mastermind_web.inside import page
from mastermind_web.inside.mistakes import slips_in
from mastermind_web.inside.zips import as_zip
from mastermind_web.originals import text_of

PORT = "the board"
PRECOMPILED = Path(__file__).parents[2] / "precompiled"
# The tools' advice names commands, where the page has buttons.
ADVICE = {
    r"run the same command again|run this again": "try again",
    r"Install it with 'mastermind flash'": "Press Install",
    r"Run 'mastermind flash' again": "Press Install again",
    r"'mastermind flash' mends": "Install mends",
    r" or the file that 'mastermind image' makes": "",
    r" Name a Pico with --port": " Choose a Pico",
}


def wait_for_news(seconds: float) -> None:
    """Until the page sends something, or for this long at most."""
    import_module("pyodide.ffi").run_sync(page.link.news(seconds * 1000))


class WebSerial:
    """As much of pyserial's `Serial` as mpremote uses. While it waits, the page's bytes arrive."""

    def __init__(self, _url: str, timeout: float, **_: object) -> None:
        self.timeout = timeout
        self.waiting = bytearray()
        self.lost = False

    def isOpen(self) -> bool:
        return True

    def inWaiting(self) -> int:
        if not self.waiting:
            self.collect()
        return len(self.waiting)

    def read(self, count: int) -> bytes:
        deadline = time.monotonic() + self.timeout
        while len(self.waiting) < count and time.monotonic() < deadline:
            wait_for_news(1)
            self.collect()
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        return bytes(taken)

    def write(self, content: bytes) -> None:
        page.send("serial", bytes=list(content))

    def close(self) -> None:
        """The page closes the port."""

    def collect(self) -> None:
        if self.lost:
            raise OSError("the port has gone")
        while text := page.link.inbox.shift():
            message = json.loads(text)
            self.waiting += bytes(message.get("bytes", ()))
            self.lost |= "lost" in message


def precompile(name: str, source: bytes) -> bytes:
    """Nothing for a file that has been edited, which then goes on the board as source."""
    ready = PRECOMPILED / name / digest(source)
    if ready.is_file():
        return ready.read_bytes()
    for slip in slips_in(name, text_of(source)):
        raise Problem(f"{name} has a mistake on line {slip['line']}. Correct it.")
    return b""


def back_up(files: dict[str, bytes], _port: str) -> str:
    """Nothing is replaced until the user says that the download has arrived."""
    page.link.goOn = None
    page.send("backup", zip=as_zip(files), names=listing(files))
    while page.link.goOn is None:
        wait_for_news(1)
    if not page.link.goOn:
        raise Problem("Nothing on the board was changed.")
    return "pico-backup.zip."


def in_page_words(text: str) -> str:
    for advice, instead in ADVICE.items():
        text = re.sub(advice, instead, text)
    return text


def say(text: str, mood: str = "") -> None:
    page.send("finding", text=in_page_words(text), mood=mood)


def run(job: str, copy: str | None) -> None:
    try:
        if job == "flash":
            with page.patience(30):  # this runs their config.py
                installer = flashing.Installer(firmware.Firmware(copy), source=False)
            say(installer.flash(PORT, say, lambda it: page.send("progress", share=it)), "good")
        else:
            with connect(PORT) as board:
                for finding in examine(board):
                    say(finding.text, "bad" if finding.fault else "good")
    except Problem as problem:
        raise Problem(in_page_words(str(problem))) from None


serial.serial_for_url = WebSerial
firmware.precompile = precompile
flashing.back_up = back_up
