"""The loop behind the window and the terminal: show the handheld, wait for input, run it on."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from mastermind_sim.firmware import Firmware
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.mirror import Mirror
from mastermind_sim.play.view import View

WATCH_EVERY_S = 0.25  # for a saved file, a resized terminal, or Ctrl-C
SLOW_S = 0.1


class Quit(BaseException):
    """Ends play, even while the firmware is busy. It may carry an exit status."""


class Runner:
    """A `watched` firmware is a maker's: its failures are shown, and saving a file restarts it."""

    def __init__(
        self, handheld: Handheld, watched: Firmware | None = None, mirror: Mirror | None = None
    ) -> None:
        self.handheld = handheld
        self.watched = watched
        self.mirror = mirror
        self.stamps = stamps_of(watched) if watched else set()
        self.watched_at = 0.0

    def run(self, show: Callable[[View], None], listen: Callable[[float], None]) -> None:
        """Until `Quit`. `listen` waits for input, for so many seconds at most, and acts on it."""
        self.handheld.show_meanwhile = show
        try:
            self.do(self.handheld.start)
            while True:
                view = self.handheld.view()
                if self.mirror and not self.mirror.show(view):
                    view = view._replace(notice="The OLED has stopped answering. Check its wires.")
                show(view)
                listen(min(self.handheld.idle_s or inf, WATCH_EVERY_S))
                self.do(self.restart_if_edited)
        except Quit as reason:
            if reason.args:
                sys.exit(*reason.args)

    def do(self, job: Callable[..., None], *args: object) -> None:
        """Runs the handheld up to the present, and then calls one of its methods."""
        start = time.monotonic()
        attempt = self.handheld.attempt if self.watched else lambda step: step()
        attempt(lambda: self.handheld.catch_up(start))
        attempt(lambda: job(*args))
        # Slow work stops the clock. Otherwise a key that was let go meanwhile would seem held.
        if time.monotonic() - start > SLOW_S:
            self.handheld.caught_up_to = time.monotonic()

    def restart_if_edited(self) -> None:
        if self.watched and time.monotonic() - self.watched_at >= WATCH_EVERY_S:
            self.watched_at, before = time.monotonic(), self.stamps
            with suppress(OSError):  # some editors remove a file for a moment as they save it
                self.stamps = stamps_of(self.watched)
            if changed := before ^ self.stamps:
                self.handheld.reload(min(changed)[0])


def stamps_of(firmware: Firmware) -> set[tuple[str, int, int]]:
    """Each file's name, time and size."""
    stats = {name: path.stat() for name, path in firmware.paths().items()}
    return {(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats.items()}
