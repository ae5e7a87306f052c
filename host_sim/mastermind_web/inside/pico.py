"""`flash` and `doctor`, with Web Serial standing in for pyserial's port."""

from functools import partial

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.install import board
from mastermind_tools.install.checkup import examine
from mastermind_tools.install.flashing import Installer
from mastermind_tools.wording import listing
from mastermind_web.inside import page
from mastermind_web.inside.workspace import lay_out, zipped
from mastermind_web.originals import Files

say = partial(page.send, "report")


class WebSerial:
    """As much of pyserial's `Serial` as mpremote uses."""

    def __init__(self) -> None:
        self.arrived = b""

    def inWaiting(self) -> int:
        return len(self.arrived) or self.collect(0)

    def read(self, count: int) -> bytes:
        while len(self.arrived) < count and self.collect(board.REPLY_WAIT):
            pass
        taken, self.arrived = self.arrived[:count], self.arrived[count:]
        return taken

    def write(self, content: bytes) -> None:
        page.send("write", content)

    def close(self) -> None:
        """The page closes the port."""

    def collect(self, seconds: float) -> int:
        """Waits this long at most for more bytes, and says how many came."""
        more = page.ask("read", seconds)
        if more is None:
            raise Problem("The board was unplugged part-way. Plug it in again, and try again.")
        self.arrived += more.to_bytes()
        return len(more)


def back_up(files: dict[str, bytes]) -> str:
    if not page.ask("backUp", zipped(files), listing(files)):
        raise Problem("Nothing on the board was changed.")
    return "pico-backup.zip."


def flash(work: Files, copy: str) -> None:
    lay_out(work)
    with page.patience(30):  # this runs their config.py
        installer = Installer(Firmware(copy or None), source=False)
    say(installer.flash(WebSerial(), say, partial(page.send, "progress"), back_up), "good")


def doctor() -> None:
    with board.connect(WebSerial()) as connected:
        for finding in examine(connected):
            say(finding.text, "bad" if finding.fault else "good")
