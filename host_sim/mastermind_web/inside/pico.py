"""`flash` and `doctor`, with Web Serial standing in for pyserial's port."""

import json
import time
from importlib import import_module

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.install import board
from mastermind_tools.install.checkup import examine
from mastermind_tools.install.flashing import Installer
from mastermind_tools.wording import listing
from mastermind_web.inside import page
from mastermind_web.inside.zips import as_zip


def wait_for_news(seconds: float) -> None:
    """Until the page sends something, or for this long at most."""
    import_module("pyodide.ffi").run_sync(page.link.news(seconds * 1000))


class WebSerial:
    """As much of pyserial's `Serial` as mpremote uses. While it waits, the page's bytes arrive."""

    def __init__(self) -> None:
        self.waiting = bytearray()
        self.lost = False

    def inWaiting(self) -> int:
        if not self.waiting:
            self.collect()
        return len(self.waiting)

    def read(self, count: int) -> bytes:
        deadline = time.monotonic() + board.REPLY_WAIT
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


def back_up(files: dict[str, bytes]) -> str:
    """Nothing is replaced until the user says that the download has arrived."""
    page.link.goOn = None
    page.send("backup", zip=as_zip(files), names=listing(files))
    while page.link.goOn is None:
        wait_for_news(1)
    if not page.link.goOn:
        raise Problem("Nothing on the board was changed.")
    return "pico-backup.zip."


def say(text: str, mood: str = "") -> None:
    page.send("finding", text=text, mood=mood)


def run(job: str, copy: str | None) -> None:
    if job == "flash":
        with page.patience(30):  # this runs their config.py
            installer = Installer(Firmware(copy), source=False)
        done = installer.flash(
            WebSerial(), say, lambda it: page.send("progress", share=it), back_up
        )
        say(done, "good")
    else:
        with board.connect(WebSerial()) as connected:
            for finding in examine(connected):
                say(finding.text, "bad" if finding.fault else "good")
