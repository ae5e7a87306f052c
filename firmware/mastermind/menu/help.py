"""The menu's Help."""

from mastermind.play import Session
from mastermind.ui import Ui
from mastermind.ui.pages import Item, List, Page, Question
from mastermind.words import N_, _

KEY_PEGS = (
    N_(
        "● is a right peg in the right row, ○ a right peg in a wrong row. "
        "They never say which pegs are meant."
    ),
    N_("A hidden peg gives one key peg at most.\n\nCode   {code}\nGuess  {guess}\nEarns  ●○"),
)
COUNTS = (N_("On five rows, two numbers count the key pegs: ● above and ○ below. A - means none."),)
KEYS = (
    N_("Peg keys 1-6 fill the column from the top. OK plays it. The fewer guesses, the better."),
    N_("A row key puts ? in that row, and a peg key fills it. Use it to correct a peg."),
    N_(
        "OK on an empty column copies the last guess.\n"
        "With ten keys,\nhold a peg: OK\nhold a row: MENU"
    ),
)
BIG_KEYS = (
    N_(
        "On a big board, hold key 1 for peg 7 and key 2 for peg 8. Press row key 4 twice for row 5."
    ),
)
MODES = (
    N_("Solo: find the device's code.\n\nPractice: the same, with a guide and undo."),
    N_(
        "Puzzle: a number gives everyone the same code.\n\n"
        "Match: two sides take turns on this device."
    ),
    N_(
        "Phone: play with someone far off.\n\n"
        "Crack mine: the device finds the code that you think of."
    ),
)
MORE_MODES = (
    N_("Riddles: only one code fits the clues.\n\nSlippery code: it moves, but never lies."),
    N_("You vs device: a match against the device, at three strengths."),
)


def start(session: Session) -> None:
    ui, big = session.ui, session.game.rules.big()

    def page(text: str) -> tuple[str, str]:
        return "", _(text, code=session.pegs("1245"), guess=session.pegs("1122"))

    def read(topic: tuple[str, ...], appendix: tuple[str, ...] = ()) -> None:
        ui.push(Booklet(ui, [(page, text) for text in topic], [(page, text) for text in appendix]))

    def show_records() -> None:
        from mastermind.menu import records

        ui.push(Booklet(ui, records.pages(session.state), []))

    def erase() -> None:
        session.state.erase_records()
        ui.pop()
        show_records()

    def ask_to_erase() -> None:
        ui.push(Question(ui, _("Erase all the records?"), erase, ui.pop))

    items = [
        Item(_("Key pegs"), lambda: read(KEY_PEGS, COUNTS if big else ()), "● ○"),
        Item(_("The keys"), lambda: read(KEYS + BIG_KEYS if big else KEYS)),
        Item(_("The modes"), lambda: read(MODES, MORE_MODES)),
        Item(_("Records"), show_records),
        Item(_("Erase records"), ask_to_erase),
        Item(_("Progress"), lambda: session.open("records")),
    ]
    ui.push(List(ui, _("Help"), items))


class Booklet(Page):
    """Pages for OK to turn through. Each is a function that gives a title and a text, followed by
    its arguments, so that only the page that is shown has to be written.

    Key 1 then turns through the `appendix`. Adding a page there leaves the number of OKs as it was,
    which recorded scripts depend on.
    """

    def __init__(self, ui: Ui, pages: list[tuple], appendix: list[tuple]) -> None:
        write, *arguments = pages[0]
        title, text = write(*arguments)
        super().__init__(ui, title, text, _("OK: done"), {"ok": ui.pop})
        if len(pages) > 1:
            self.footer = _("OK: more")
            self.keys["ok"] = lambda: ui.replace(Booklet(ui, pages[1:], appendix))
        elif appendix:
            self.footer = _("1: more OK: done")
            self.keys["1"] = lambda: ui.replace(Booklet(ui, appendix[:1], appendix[1:]))
