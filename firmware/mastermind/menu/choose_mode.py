"""The menu's Mode: an item for each file in modes/."""

from mastermind import modes
from mastermind.play import Session
from mastermind.ui.pages import Item, List
from mastermind.words import N_, _

PHONE = ("master", "cracker")  # these two share an item
# These are here so that the menu need not load their files. Any other mode has its own `title`.
TITLES = {
    "practice": N_("Practice"),
    "puzzle": N_("Puzzle"),
    "match": N_("Match"),
    "master": N_("Code Master"),
    "cracker": N_("Code Cracker"),
    "crack_mine": N_("Crack mine"),
    "riddle": N_("Riddles"),
    "slippery": N_("Slippery code"),
    "versus": N_("You vs device"),
    "course": N_("Course"),
}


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
            title = TITLES.get(entry) or session.load_mode(entry).title or entry
            return Item(_(str(title)), lambda: session.leave_for(entry))
        except (Exception, SystemExit) as error:
            from mastermind import blame

            traceback = blame.traceback_of(error, f"mastermind/modes/{entry}.py", "class ")
            mistake = _("Error in {place}", place=blame.describe(traceback))
            return Item(entry, lambda: ui.tell(mistake), "!")
