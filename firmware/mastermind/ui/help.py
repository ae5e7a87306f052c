"""The menu's Help and records."""

from mastermind.ui.pages import choose, page, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

# {0} and {1} are the two key pegs, {2} and {3} a guess and a code, in the chosen look.
KEY_PEGS = (
    """{0} right peg in
  the right row
{1} right peg in
  a wrong row
Their order says
nothing about
which rows.""",
    """A hidden peg
gives one key
peg at most.

Code   {3}
Guess  {2}
Earns  {0}{1}""",
)
KEYS = (
    """Peg keys 1-6
fill the column
from the top.
OK plays it.

Find the code in
few moves.""",
    """A row key puts ?
in that row, and
a peg key fills
it. Pick the row
again to correct
it.""",
    """OK on an empty
column copies
the last guess.

With ten keys,
hold a peg: OK
hold a row: MENU""",
)
MODES = (
    """Solo: crack the
device's code.

Practice: the
same with a
guide and undo.""",
    """Puzzle: a number
gives everyone
the same code.

Match: two sides
take turns on
this device.""",
    """Phone: play with
someone far off.

Crack mine: the
device finds the
code you think
of.""",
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
