"""The menu's Help and records."""

from mastermind.ui.pages import choose, page, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

# {0} and {1} are the two key pegs, {2} and {3} a guess and a code, in the chosen look.
KEY_PEGS = (
    "{0} right peg in\n  the right row\n{1} right peg in\n  a wrong row\nTheir order says\nnothing about\nwhich rows.",
    "A hidden peg\ngives one key\npeg at most.\n\nCode   {3}\nGuess  {2}\nEarns  {0}{1}",
)
KEYS = (
    "Peg keys 1-6\nfill the column\nfrom the top.\nOK plays it.\n\nFind the code in\nfew moves.",
    "A row key puts ?\nin that row, and\na peg key fills\nit. Pick the row\nagain to correct\nit.",
    "OK on an empty\ncolumn copies\nthe last guess.\n\nWith ten keys,\nhold a peg: OK\nhold a row: MENU",
)
MODES = (
    "Solo: crack the\ndevice's code.\n\nPractice: the\nsame with a\nguide and undo.",
    "Puzzle: a number\ngives everyone\nthe same code.\n\nMatch: two sides\ntake turns on\nthis device.",
    "Phone: play with\nsomeone far off.\n\nCrack mine: the\ndevice finds the\ncode you think\nof.",
)


def start(ui: "Session", back: "Action") -> None:
    def here() -> None:
        start(ui, back)

    def read(pages: tuple[str, ...]) -> None:
        text = pages[0].format(*[shown(ui, pegs) for pegs in ("0", "O", "1122", "1245")])
        more = len(pages) > 1
        keys = {"ok": (lambda: read(pages[1:])) if more else here, "menu": here}
        page(ui, text, "OK: more" if more else "OK: done", keys)

    def records(name: str) -> "Action":
        return lambda: getattr(__import__("mastermind.ui.records", None, None, [name]), name)(
            ui, here
        )

    items = [
        ("Key pegs %s %s" % (shown(ui, "0"), shown(ui, "O")), lambda: read(KEY_PEGS)),
        ("The keys", lambda: read(KEYS)),
        ("The modes", lambda: read(MODES)),
        ("Records", records("show")),
        ("Reset records", records("reset")),
    ]
    choose(ui, "Help", items, back)
