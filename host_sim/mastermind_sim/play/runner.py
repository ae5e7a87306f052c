"""Runs the handheld on a thread of its own, so that a busy firmware never freezes its front end."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue

from mastermind_sim.firmware import Firmware
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.mirror import Mirror
from mastermind_sim.play.view import View

Stamps = set[tuple[str, int, int]]  # each file's name, time and size
WATCH_EVERY_S = 0.3
LONGEST_GOODBYE_S = 20


class Runner:
    """Jobs are done in order, each at the simulated time at which it was asked for.

    A `watched` firmware is a maker's: its failures are shown, and saving a file restarts it.
    """

    def __init__(
        self, handheld: Handheld, watched: Firmware | None = None, mirror: Mirror | None = None
    ) -> None:
        self.handheld = handheld
        self.watched = watched
        self.mirror = mirror
        self.view = View(state="Starting")
        self.on_change: Callable[[], object] = lambda: None
        self.on_sound: Callable[[int], object] = lambda _hertz: None
        self.jobs: SimpleQueue[tuple[float, Callable[[], None] | None]] = SimpleQueue()
        self.thread = threading.Thread(target=self.work, daemon=True)
        self.stopping = threading.Event()
        self.fatal: BaseException | None = None
        handheld.show_meanwhile = self.show

    @contextmanager
    def running(self, on_change: Callable[[], object]) -> Iterator[None]:
        """`on_change` is called, from the other thread, whenever `view` is new."""
        self.on_change = on_change
        if self.watched:
            before = [self.watched, stamps_of(self.watched)]
            threading.Thread(target=self.watch, args=before, daemon=True).start()
        self.ask(self.handheld.start)
        self.thread.start()
        try:
            yield
        finally:
            self.on_change = lambda: None
            self.jobs.put((time.monotonic(), None))
            self.thread.join(LONGEST_GOODBYE_S)
            self.stopping.set()
        if self.fatal:
            raise self.fatal

    @property
    def alive(self) -> bool:
        return self.fatal is None

    def ask(self, job: Callable[..., None], *args: object) -> None:
        """Queues a call of one of the handheld's methods."""
        self.jobs.put((time.monotonic(), partial(job, *args)))

    def work(self) -> None:
        try:
            try:
                while self.do_next_job():
                    self.publish()
            finally:
                self.on_sound(0)
                self.handheld.close()
        except BaseException as error:
            self.fatal = error
            self.on_change()

    def do_next_job(self) -> bool:
        try:
            moment, job = self.jobs.get(timeout=self.handheld.idle_s)
        except Empty:
            moment, job = time.monotonic(), lambda: None
        self.attempt(partial(self.handheld.catch_up, moment))
        if job:
            self.attempt(job)
        return bool(job)

    def attempt(self, job: Callable[[], None]) -> None:
        if self.watched:
            self.handheld.attempt(job)
        else:
            job()

    def publish(self) -> None:
        view = self.handheld.view()
        if self.mirror and not self.mirror.show(view):
            view = replace(view, notice="The OLED has stopped answering. Check its wires.")
        self.show(view)
        self.on_sound(view.hertz)

    def show(self, view: View) -> None:
        if view != self.view:
            self.view = view
            self.on_change()

    def watch(self, firmware: Firmware, before: Stamps) -> None:
        while not self.stopping.wait(WATCH_EVERY_S):
            with suppress(OSError):  # some editors remove a file for a moment as they save it
                if changed := before ^ stamps_of(firmware):
                    before ^= changed
                    self.ask(self.handheld.reload, min(changed)[0])


def stamps_of(firmware: Firmware) -> Stamps:
    stats = {name: path.stat() for name, path in firmware.paths().items()}
    return {(name, stat.st_mtime_ns, stat.st_size) for name, stat in stats.items()}
