"""Loads the add-ons and calls their hooks. A mistake in one is shown, and the game goes on."""

import sys

from mastermind import blame
from mastermind.save.memory import pack, unpack
from mastermind.ui.pages import Notice
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.play import Session

# Each hook, by the news that it hears.
HOOKS = {
    "start": "on_start()",
    "new game": "on_new_game()",
    "guess": "on_guess(guess, black, white)",
    "win": "on_win(guesses)",
    "loss": "on_loss()",
}
MISSPELLINGS = {"onlose": "loss", "onlost": "loss", "onwon": "win"}
MOST_WAITING = 50  # pages, and calls that are put off


class Addons:
    """Add-ons run last in a step, when the game is already drawn and saved."""

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.ui = session.ui
        self.unloaded: list[str] = []
        self.hooks: list[tuple[str, str, Callable]] = []  # the news, the file, the function
        self.news: list[tuple] = [("start",)]
        self.calls: list[tuple[int, str, Callable]] = []  # when, the file, the function
        self.pages: list[str] = []
        self.page: Notice | None = None
        self.file = ""  # the add-on that is running, or that ran last
        self.memory = session.state.kept.setdefault("_addons", {})
        self.backup = unpack(pack(self.memory))  # the last memory that could be saved
        self.ran = False
        session.addons = self

    def hear(self, news: tuple) -> None:
        self.news.append(news)
        self.session.hardware.work_pending = True

    def has_run(self) -> bool:
        """Whether any add-on has run since this was last asked, so that there may be a change."""
        ran, self.ran = self.ran, False
        return ran

    def step(self) -> int:
        """Returns the ms until the next call that was put off, or 0 if there is none."""
        while self.unloaded:
            file = self.unloaded.pop(0)
            self.attempt(file, self.load, file)
        while self.news:
            self.tell_hooks(self.news.pop(0))
        now = self.ui.clock.now()
        for call in [call for call in self.calls if call[0] <= now]:
            self.calls.remove(call)
            self.attempt(call[1], call[2])
        if self.memory != self.backup:  # a pin's handler has changed it
            self.attempt(self.file, lambda: None)
        if self.pages and self.page not in self.ui.stack:
            self.page = Notice(self.ui, self.pages.pop(0))
            self.ui.push(self.page)
        self.session.follow_game()
        self.ran |= bool(self.session.news)
        soonest = min([call[0] for call in self.calls] or [0])
        return soonest and max(1, soonest - self.ui.clock.now())

    def load(self, file: str) -> None:
        stem, _dot, ending = file.partition(".")
        if ending != "py":
            raise ImportError("Rename it, with one dot and a small py: " + stem + ".py")
        name = "addons." + stem
        __import__(name)
        found = sys.modules[name].__dict__
        for event, hook in HOOKS.items():
            if hook.partition("(")[0] in found:
                self.hooks.append((event, file, found[hook.partition("(")[0]]))
        # The chip's deep sleep would stop these, and an add-on may leave them running.
        if "PWM" in found or "Timer" in found or "machine" in found:
            self.session.hardware.stays_awake = True
        for name in found:
            check_spelling(name)

    def tell_hooks(self, news: tuple) -> None:
        for hook in self.hooks[:]:
            event, file, function = hook
            if event == news[0] and not self.attempt(file, function, *news[1:]):
                self.hooks.remove(hook)  # until the next power-on, so that it is reported once

    def attempt(self, file: str, function: "Callable", *values: object) -> bool:
        self.file, self.ran = file, True
        try:
            function(*values)
            self.check_memory()
        except (Exception, SystemExit) as error:
            # It is this file's mistake, even if none of its own lines was running.
            traceback = blame.traceback_of(error).replace("\n", f'\n  File "addons/{file}"\n', 1)
            print(traceback)
            self.restore_memory()
            self.say(_("Error in {place}", place=blame.describe(traceback)))
            return False
        return True

    def check_memory(self) -> None:
        if self.memory != self.backup:
            self.backup = unpack(pack(self.memory))

    def restore_memory(self) -> None:
        """Undoes a change that cannot be saved."""
        try:
            self.check_memory()
        except (ValueError, RuntimeError):  # the second is for a list that holds itself
            self.memory.clear()
            self.memory.update(unpack(pack(self.backup)))

    # What kit.py calls. It may be from a pin's or a timer's handler, while the game sleeps.

    def say(self, text: str) -> None:
        if len(self.pages) < MOST_WAITING:
            self.pages.append(text)
        self.session.hardware.work_pending = True

    def call_later(self, ms: float, function: "Callable") -> None:
        if len(self.calls) >= MOST_WAITING:
            raise ValueError("Too many calls are waiting.")
        self.calls.append((self.ui.clock.now() + max(1, round(ms)), self.file, function))
        self.session.hardware.work_pending = True

    def repaint(self) -> None:
        self.ui.redraw()
        self.session.hardware.work_pending = True


def check_spelling(name: str) -> None:
    """A hook with a slip in its name would never be called, and nothing would say why."""
    letters = name.lower().replace("_", "")
    for event, hook in HOOKS.items():
        right = hook.partition("(")[0]
        if name != right and (
            letters == right.replace("_", "") or MISSPELLINGS.get(letters) == event
        ):
            raise NameError(name + " is never called. Write def " + hook)
