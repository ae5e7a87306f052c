"""What every screen is, the canvas that it draws on, and the stack whose top one is showing."""

from mastermind.drivers import font
from mastermind.drivers.display import ACROSS, COLUMNS, DOWN, SIZE

ROW_KEYS = ("r1", "r2", "r3", "r4")
PEG_KEYS = ("1", "2", "3", "4", "5", "6")
too_long: list[str] = []  # what did not fit on the latest screen, which translators are told
BLANK_LINE = font.cells(" " * COLUMNS)


class Canvas:
    """The picture that a screen draws on, as 16 by 8 cells."""

    def __init__(self) -> None:
        self.picture = bytearray(SIZE)

    def clear(self, top: int = 0) -> None:
        """Everything from this line down."""
        font.erase(self.picture, DOWN * top)

    def write(self, x: int, y: int, text: str) -> None:
        cells = one_line(text, COLUMNS - x)
        self.put(x, y, cells)

    def put(self, x: int, y: int, cells: "array", step: int = ACROSS) -> None:
        font.stamp(self.picture, ACROSS * x + DOWN * y, step, cells)

    def restyle(self, x: int, y: int, count: int, style: int) -> None:
        """Gives so many cells of a line, which are drawn already, a HIGHLIGHT, DIVIDER or BOLD."""
        font.restyle(self.picture, ACROSS * x + DOWN * y, ACROSS * count, style)

    def tuck_in_corner(self, text: str) -> None:
        """Writes at the top right, but only if the screen has left room there."""
        x = COLUMNS - len(text)
        if x >= 0 and not any(self.picture[ACROSS * x : DOWN]):
            self.write(x, 0, text)


def one_line(text: str, width: int) -> "array":
    """As much of the text as fits. Whatever follows a tab goes at the right-hand end."""
    cells, tab = font.cells(text), text.find("\t")
    if len(cells) > width:
        too_long.append(text)
        end = cells[tab:][: width - 2] if tab >= 0 else cells[:0]
        cells = cells[: width - len(end) - 1] + font.cells("…") + end
        tab = width - len(end) if end else -1
    if tab >= 0:
        cells[tab : tab + 1] = BLANK_LINE[: width + 1 - len(cells)]
    return cells


def fitted(text: str, width: int, height: int) -> "list[array]":
    """The wrapped text, or [] if it needs more lines than this, or a word would be split."""
    if len(text) >= (width + 1) * height:
        return []
    if len(text) <= width and "\n" not in text:
        return [font.cells(text)]
    lines = font.wrap(text, width)
    # Each break takes the place of one space, unless it splits a word.
    words_are_whole = sum(map(len, lines)) + len(lines) - 1 == len(text)
    return lines if words_are_whole and len(lines) <= height else []


class Screen:
    typed: "Any" = None  # what is half typed here. It is not saved.
    # Slow work, as a generator. Each `yield` lets a key in, and `yield True` draws the screen too.
    work: "Iterator | None" = None

    def __init__(self, ui: "Ui") -> None:
        self.ui = ui

    def draw(self, canvas: Canvas) -> None:
        """Draws everything on an empty canvas. The display is sent only what differs."""

    def press(self, key: str) -> bool | None:
        """Takes "r1" to "r4", "1" to "8", "ok" or "menu". True means that it needs no redraw."""
        if key == "menu":
            self.ui.back()

    def hold(self, key: str) -> None:
        """The key that was just pressed has stayed down."""

    def tick(self) -> int:
        """Called before each draw. Returns the ms until it next changes by itself, or 0."""
        return 0

    def can_undo(self) -> bool:
        """Whether something is half typed here, for the menu's Undo to remove."""
        return False

    def undo(self) -> None:
        """Removes it."""


class Ui:
    """The stack of screens, and what they may use: the clock, the keys and the buzzer."""

    def __init__(self, clock: "Clock", keys: "Keys", buzzer: "Buzzer", open_menu: "Action") -> None:
        self.clock = clock
        self.keys = keys
        self.buzzer = buzzer
        self.open_menu = open_menu
        self.canvas = Canvas()
        self.stack = [Screen(self)]
        self.stale = True  # the canvas is out of date
        self.used_at = 0  # the panel dims, and then goes dark, some time after this

    def redraw(self) -> None:
        """A key, a tick and the end of slow work each do this by themselves."""
        self.stale = True

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.redraw()

    def pop(self) -> None:
        self.stack.pop()
        self.redraw()

    def replace(self, screen: Screen) -> None:
        self.stack[-1] = screen
        self.redraw()

    def home(self) -> None:
        """Closes all but the bottom screen."""
        del self.stack[1:]
        self.redraw()

    def back(self) -> None:
        """What the MENU key does: closes the top screen, or opens the menu over the bottom one."""
        if len(self.stack) > 1:
            self.pop()
        else:
            self.open_menu()

    def tell(self, text: str) -> None:
        """Shows a page, until OK."""
        from mastermind.ui.pages import Notice

        self.push(Notice(self, str(text)))

    def ask(self, question: str, yes: "Action") -> None:
        """No goes back to the bottom screen."""
        from mastermind.ui.pages import Question

        self.push(Question(self, question, yes, self.home))

    # What the app calls

    def press(self, key: str) -> None:
        screen = self.stack[-1]
        if not (screen.hold(key[5:]) if key.startswith("held ") else screen.press(key)):
            self.redraw()

    def draw(self) -> None:
        self.stale = False
        too_long.clear()
        self.canvas.clear()
        self.stack[-1].draw(self.canvas)

    def work(self) -> bool:
        """Does the next piece of the top screen's slow work, and says whether there was any."""
        screen = self.stack[-1]
        if not screen.work:
            return False
        try:
            self.stale = next(screen.work) or self.stale
        except StopIteration:
            screen.work = None
            self.redraw()
        return True
