"""The few kinds of page from which every menu, question and notice is made."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS, LINES
from mastermind.ui import PEG_KEYS, Canvas, Screen, Ui, one_line, too_long
from mastermind.words import _

BODY_LINES = LINES - 2  # between the title and the footer


class Page(Screen):
    """A title, some text, and a footer that says what to press. `keys` says what that does.

    If the text is too long, OK first turns through the rest of it. A line with a tab in it is not
    wrapped, and what follows the tab goes at its right-hand end.
    """

    table: "Sequence[str]" = ()  # lines to show in place of the text, which is slower to split up
    part = 0  # of a long text
    has_more = False

    def __init__(
        self, ui: Ui, title: str, text: str, footer: str, keys: "dict[str, Action]"
    ) -> None:
        self.ui = ui
        self.title = title
        self.text = text
        self.footer = footer
        self.keys = keys

    def prepare(self) -> None:
        """A page whose words change sets them here. It is called before each draw."""

    def draw(self, canvas: Canvas) -> None:
        self.prepare()
        top = 1 if self.title else 0
        if self.title:
            canvas.write(0, 0, self.title)
            canvas.restyle(0, 0, COLUMNS, font.BOLD)
        room = LINES - 1 - top
        lines = self.body()[self.part * room :]
        for y, line in enumerate(lines[:room], top):
            canvas.put(0, y, line)
        self.has_more = len(lines) > room
        if self.has_more:
            too_long.append(self.text)
        canvas.write(0, LINES - 1, _("OK: more") + "\t▼" if self.has_more else self.footer)

    def body(self) -> list:
        if self.table:
            return [one_line(line, COLUMNS) for line in self.table]
        lines = []
        for line in self.text.split("\n") if "\t" in self.text else [self.text]:
            lines += [one_line(line, COLUMNS)] if "\t" in line else font.wrap(line, COLUMNS)
        return lines

    def press(self, key: str) -> None:
        if key == "ok" and self.has_more:
            self.part += 1
        elif key in self.keys:
            self.keys[key]()
        elif key == "menu":
            self.ui.back()


class Notice(Page):
    def __init__(self, ui: Ui, text: str) -> None:
        super().__init__(ui, "", text, _("OK: go on"), {"ok": ui.pop})


class Question(Page):
    """Key 1 is yes, and key 2 is no."""

    def __init__(self, ui: Ui, text: str, yes: "Action", no: "Action") -> None:
        text = "\n".join([text, "", "1 " + _("Yes"), "2 " + _("No")])
        super().__init__(ui, "", text, _("MENU: back"), {"1": yes, "2": no})


class Item:
    """One line of a list. Without a label it is left blank, and keeps its number."""

    def __init__(self, label: str, action: "Action", value: str = "", note: str = "") -> None:
        self.label = label
        self.action = action
        self.value = value
        self.note = note  # for a line below it


class List(Page):
    """Numbered items, chosen with the peg keys. If there are more than six, OK shows the next.

    `entries` are the items, or else things that `item_for` makes into items when they are shown.
    """

    def __init__(self, ui: Ui, title: str, entries: "Sequence" = (), note: str = "") -> None:
        super().__init__(ui, title, note, _("MENU: back"), {})
        self.entries = entries
        self.first = 0

    def item_for(self, entry: "Any") -> Item:
        return entry

    def draw(self, canvas: Canvas) -> None:
        if len(self.entries) > len(PEG_KEYS):
            self.footer = _("OK: more")
        super().draw(canvas)
        y = 1 + (len(font.wrap(self.text, COLUMNS)) if self.text else 0)
        self.keys: dict[str, Action] = {"ok": self.turn}
        for key, entry in zip(PEG_KEYS, self.entries[self.first :]):
            item = self.item_for(entry)
            self.keys[key] = item.action
            if item.label and y <= BODY_LINES:
                canvas.put(0, y, font.cells(key))
                canvas.write(2, y, item.label + "\t" + item.value if item.value else item.label)
            if item.note and y < BODY_LINES:
                canvas.write(2, y + 1, item.note)
            y += 2 if item.note else 1
        if y > 1 + BODY_LINES:
            too_long.append(self.text)

    def turn(self) -> None:
        self.first += len(PEG_KEYS)
        if self.first >= len(self.entries):
            self.first = 0
