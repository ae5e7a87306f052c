"""Runs the makers' code, and does what it asks. A mistake is shown, and the game goes on."""

from mastermind import blame
from mastermind.clock import soonest
from mastermind.kit import hooks
from mastermind.kit.console import Console
from mastermind.save.memory import pack, unpack
from mastermind.ui.pages import Notice, Page
from mastermind.words import _

MOST_WAITING = 50  # pages, and calls that are put off
MOST_REQUESTS = 2000  # from one call of a maker's function. Any more, and it is an endless loop.
PATIENCE_MS = 5000
STALLED = "\nkeeps the game waiting. Use kit.after. A key held at power-on skips add-ons."
# For some words of an error, the cure that it does not give.
CURES = {
    "named 'kit'": "Write: from mastermind import kit",
    "named 'ssd1306'": "Use kit.draw in its place.",
    "local variable": "Check its spelling, or name it in a global line.",
    "EndlessLoop": "Use kit.after in place of the loop.",
}


class Addons:
    """Add-ons run last in a step, when the game is already drawn and saved.

    The kit may be called from a pin's or a timer's callback, at any moment. So what it asks for
    waits in a queue until the next `step`.
    """

    oled: "Oled"

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.ui = session.ui
        self.timer = session.hardware.timer()
        self.console = Console(session.hardware)
        self.unloaded: list[str] = []
        self.modes: set[str] = set()  # the files of the makers' own modes
        self.hooks: list[tuple[str, str, Callable]] = []  # the news, the file, the function
        self.file = ""  # the maker's file that is running, or that ran last
        self.running = False
        self.requests = 0

        self.news: list[tuple] = [("start",)]
        self.calls: list[tuple] = []  # when, the file, the function and its arguments
        self.keys: list[str] = []
        self.pages: list[str | Page] = []
        self.page: Page | None = None
        self.drawing: Drawing | None = None
        self.items: dict[str, Callable] = {}  # for the Mode menu
        self.looks: dict[str, dict[str, str]] = {"badge": {}, "pegs": {}}  # by mode, or "" for all
        self.display_spoilt = False

        self.memory = session.state.kept.setdefault("_addons", {})
        self.backup = unpack(pack(self.memory))  # the last memory that could be saved
        session.addons = self

    # What the app calls

    def hear(self, news: tuple) -> None:
        self.news.append(news)
        self.session.hardware.work_pending = True

    def load_mode(self, name: str, load: "Callable") -> type:
        self.file = f"mastermind/modes/{name}.py"
        self.modes.add(self.file)
        self.running, self.requests = True, 0
        try:
            return load(name)
        finally:
            self.running = False

    def step(self, oled: "Oled", lit: bool) -> int:
        """Returns the ms until it is next needed, or 0 if nothing is waiting."""
        ui, self.oled = self.ui, oled
        if self.keys and not ui.stale:  # each acts on the screen that the last one brought
            self.press(self.keys.pop(0))
        while self.unloaded:
            file = "addons/" + self.unloaded.pop(0)
            self.attempt(file, self.load, file)
        while self.news:
            self.tell_hooks(*self.news.pop(0))
        now = ui.clock.now()
        for call in [call for call in self.calls if call[0] <= now]:
            self.calls.remove(call)
            self.attempt(*call[1:])
        if self.memory != self.backup:  # a callback has changed it
            self.attempt(self.file, lambda: None)
        if self.console.printed and (traceback := self.console.new_traceback()):
            self.say(_("Error in {place}", place=blame.describe(traceback)))
        if self.pages and self.page not in ui.stack:
            page = self.pages.pop(0)
            self.page = Notice(ui, page) if isinstance(page, str) else page
            ui.push(self.page)
        painting = self.paint() if lit else 0
        if self.display_spoilt:
            self.display_spoilt = False
            oled.set_up()
            self.wake()
        self.apply_looks()
        self.session.follow_game()
        if self.session.news or self.keys:
            ui.redraw()
        waits = [max(1, call[0] - ui.clock.now()) for call in self.calls]
        return soonest(painting, min(waits, default=0))

    # Running a maker's code

    def load(self, file: str) -> None:
        self.hooks += hooks.load(file, self.report)

    def tell_hooks(self, event: str, *details: object) -> None:
        if event == "key" and str(details[0]).startswith("held"):
            return
        if event == "key" and self.drawing:
            self.drawing.stale = True
        for hook in self.hooks[:]:
            if hook[0] == event and not self.attempt(hook[1], hook[2], *details):
                self.hooks.remove(hook)  # until the next power-on, so that it is reported once

    def press(self, key: str) -> None:
        if self.ui.stack[-1] is self.drawing:  # so that a joystick can steer
            self.hear(("key", key))
        self.ui.press(key)
        self.wake()

    def paint(self) -> int:
        drawing = self.drawing
        if not drawing or self.ui.stack[-1] is not drawing:
            return 0
        if drawing.is_due():
            if self.attempt(drawing.file, drawing.paint, drawing.pixels):
                drawing.draw(self.ui.canvas)  # with no redraw, since there is nothing to save
            else:
                self.show_drawing(None)
            self.session.hardware.work_pending = True
        return drawing.wait()

    def attempt(self, file: str, function: "Callable", *values: object) -> bool:
        self.file, self.running, self.requests = file, True, 0
        self.timer.init(period=PATIENCE_MS, callback=self.show_stall)
        try:
            function(*values)
            self.check_memory()
            if file in self.modes:  # whose own memory may need saving
                self.ui.redraw()
            return True
        except (Exception, SystemExit) as error:
            self.running = False
            self.restore_memory()
            self.report(error, getattr(function, "__name__", ""))
            return False
        finally:
            self.running = False
            self.timer.deinit()

    def report(self, error: BaseException, name: str) -> None:
        """`name` is the function or class to blame, if none of the maker's lines was running."""
        print(traceback := blame.traceback_of(error, self.file, "def " + name, "class " + name))
        self.console.printed = b""  # so that it is not reported twice
        place = blame.describe(traceback)
        was_called = self.file.split("/")[-1] in blame.traceback_of(error)
        if isinstance(error, TypeError) and name in hooks.HOOKS and not was_called:
            place += f". Write def {name}{hooks.HOOKS[name]}"
        cures = [cure for words, cure in CURES.items() if words in place]
        self.say(_("Error in {place}", place="\n".join([place] + cures)))

    def show_stall(self, _timer: object) -> None:
        """A timer's callback. It cannot end the maker's loop, but it can say why no key works."""
        self.ui.canvas.clear()
        line = blame.line_in(self.file, ["while ", "sleep"])
        place = self.file.split("/")[-1] + (f" line {line}" if line else "")
        Page(self.ui, "", place + STALLED, "", {}).draw(self.ui.canvas)
        self.oled.show(self.ui.canvas.picture, self.session.state.settings["contrast"])
        self.ui.redraw()

    def check_memory(self) -> None:
        if self.memory != self.backup:
            self.backup = unpack(pack(self.memory))
            self.ui.redraw()  # after which the app saves

    def restore_memory(self) -> None:
        """Undoes a change that cannot be saved."""
        try:
            self.check_memory()
        except (ValueError, RuntimeError):  # the second is for a list that holds itself
            self.memory.clear()
            self.memory.update(unpack(pack(self.backup)))

    def own_mode(self) -> str:
        """The file of the mode that is being played, if it is a maker's."""
        file = f"mastermind/modes/{self.session.state.game.mode}.py"
        return file if file in self.modes else ""

    def caller(self) -> str:
        """The file that is calling the kit. The game calls a mode's hooks, and not through here."""
        if self.running:
            return self.file
        return self.own_mode() or ("" if self.file in self.modes else self.file)

    # What the kit calls

    def request(self) -> None:
        self.session.hardware.work_pending = True
        self.requests += self.running
        if self.running and self.requests > MOST_REQUESTS:
            raise RuntimeError("The game cannot go on until this loop ends. Use kit.after.")

    def wake(self) -> None:
        self.ui.used_at = self.ui.clock.now()
        self.ui.redraw()
        self.request()

    def say(self, page: "str | Page") -> None:
        if len(self.pages) < MOST_WAITING:
            self.pages.append(page)
        self.wake()

    def call_later(self, ms: float, function: "Callable", file: str = "", *values: object) -> None:
        if len(self.calls) >= MOST_WAITING:
            raise ValueError("Too many calls are waiting.")
        due = self.ui.clock.now() + round(ms)
        self.calls.append((due, file or self.caller(), function) + values)
        self.request()

    def show_drawing(self, drawing: "Drawing | None") -> None:
        self.ui.stack[:] = [screen for screen in self.ui.stack if screen is not self.drawing]
        self.drawing = drawing
        if drawing:
            self.ui.push(drawing)
            self.wake()
        self.ui.redraw()

    def set_look(self, look: str, text: str) -> None:
        """What a mode sets is for that mode alone."""
        self.looks[look][self.caller() if self.caller() in self.modes else ""] = text
        self.apply_looks()
        self.request()

    def apply_looks(self) -> None:
        session, mode = self.session, self.own_mode()
        looks = [it.get(mode, it.get("", "")) for it in (self.looks["badge"], self.looks["pegs"])]
        if looks != [session.badge, session.own_symbols]:
            session.badge, session.own_symbols = looks
            self.ui.redraw()
