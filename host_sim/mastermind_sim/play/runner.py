"""Runs the handheld on a thread of its own, so that a busy firmware never freezes its front end."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue

from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.mirror import Mirror
from mastermind_sim.play.view import View
from mastermind_sim.play.watch import Watch

WATCH_EVERY_S = 0.3
LONGEST_GOODBYE_S = 20


class Runner:
    """Jobs are done in order, each at the simulated time at which it was asked for.

    With a `watch`, the firmware is a maker's: its failures are shown, and a save restarts it.
    """

    def __init__(
        self, handheld: Handheld, watch: Watch | None = None, mirror: Mirror | None = None
    ) -> None:
        self.handheld = handheld
        self.watch = watch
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
        self.ask(self.handheld.start)
        self.thread.start()
        if self.watch:
            threading.Thread(target=self.look_on, args=[self.watch], daemon=True).start()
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
        if self.watch:
            self.handheld.attempt(job)
        else:
            job()

    def publish(self) -> None:
        view = self.handheld.view()
        if self.mirror and not self.mirror.show(view):
            view = replace(view, notice="The OLED has stopped answering. Check its wires.")
        self.show(view)
        self.on_sound(self.handheld.hertz)

    def show(self, view: View) -> None:
        if view != self.view:
            self.view = view
            self.on_change()

    def look_on(self, watch: Watch) -> None:
        """Restarts a maker's firmware when it is saved."""
        while not self.stopping.wait(WATCH_EVERY_S):
            if changed := watch.change():
                self.ask(self.handheld.reload, changed)
