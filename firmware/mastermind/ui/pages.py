"""The few kinds of page from which every menu, question and notice is made."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


class Page:
    """Text, and what each key does. Unless `keys` says otherwise, MENU opens the menu."""

    def __init__(self, ui: "Session", text: str, keys: "Mapping[str, Action]") -> None:
        self.ui = ui
        self.text = text
        self.keys = keys
        # These two are for memory.py.
        self.needs = ["pages"]
        self.deep = "menu" in keys

    def draw(self) -> None:
        self.ui.write(self.text)

    def press(self, key: str) -> None:
        if key in self.keys:
            self.keys[key]()
        elif key == "menu":
            self.ui.board.press(key)


def page(ui: "Session", text: str, footer: str, keys: "Mapping[str, Action]", *needs: str) -> Page:
    """Shows up to seven lines, and on the eighth, what to press."""
    screen = Page(ui, text + "\n" * max(1, 7 - text.count("\n")) + footer, keys)
    screen.needs += needs
    ui.show(screen)
    return screen


def notice(ui: "Session", text: str, back: "Action") -> None:
    page(ui, text, "OK: go on", {"ok": back, "menu": back})


def choose(
    ui: "Session", title: str, items: "Sequence[tuple[str, Action]]", back: "Action", start: int = 0
) -> Page:
    """A numbered list. If it has more than six items, OK turns to the next six."""
    keys, footer = {"menu": back}, "MENU: back"
    for number, (label, action) in enumerate(items[start : start + 6], 1):
        title += "\n%d %s" % (number, label)
        keys[str(number)] = action
    if len(items) > 6:
        footer = "OK: more"
        keys["ok"] = lambda: choose(ui, title.split("\n")[0], items, back, next_page)
        next_page = start + 6 if start + 6 < len(items) else 0
    return page(ui, title, footer, keys)


def shown(ui: "Session", pegs: str) -> str:
    """Pegs or key pegs in the chosen look."""
    return bytes([ui.look.get(peg, peg) for peg in pegs.encode()]).decode()
