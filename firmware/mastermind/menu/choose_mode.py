"""The menu's Mode: an item for each file in modes/. Only those on the page are loaded.

So a mode imports what only some of its screens need where it needs it.
"""

from mastermind import modes
from mastermind.play import Session
from mastermind.ui.pages import Item, List
from mastermind.words import _

PHONE = ("master", "cracker")  # these two share an item


def start(session: Session) -> None:
    names = [PHONE if name == PHONE[0] else name for name in modes.names() if name != PHONE[1]]
    items = session.addons.items if session.addons else {}  # from kit.menu
    items = [Item(title, items[title]) for title in sorted(items)]
    session.ui.push(ChooseMode(session, _("Mode"), names + items))


class ChooseMode(List):
    def __init__(self, session: Session, title: str, names: list | tuple) -> None:
        super().__init__(session.ui, title, names)
        self.session = session

    def item_for(self, entry: str | tuple | Item) -> Item:
        """A file with a mistake has an item that tells of it."""
        ui, session = self.ui, self.session
        if isinstance(entry, Item):
            return entry
        if isinstance(entry, tuple):
            return Item(_("Phone"), lambda: ui.push(ChooseMode(session, _("Phone"), entry)))
        try:
            title = session.load_mode(entry).title or entry
            return Item(_(str(title)), lambda: session.leave_for(entry))
        except (Exception, SystemExit) as error:
            from mastermind import blame

            traceback = blame.traceback_of(error, f"mastermind/modes/{entry}.py", "class ")
            mistake = _("Error in {place}", place=blame.describe(traceback))
            return Item(entry, lambda: ui.tell(mistake), "!")
