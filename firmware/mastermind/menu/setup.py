"""The menu's Setup, with its rules, its pages of settings and its languages."""

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, MOST_GUESSES, MOST_ROWS, PEGS, Rules
from mastermind.play import SYMBOLS, Session
from mastermind.play.names import LANGUAGE, name_of, translators
from mastermind.save import SETTINGS
from mastermind.ui import PEG_KEYS
from mastermind.ui.pages import Item, List
from mastermind.ui.stepper import Stepper
from mastermind.words import N_, _, speak

# For each setting: its name in the save, its label, and how each of its values is shown.
LOOKS = (("symbols", N_("Pegs"), ("123456", SYMBOLS[:6])), ("ticks", N_("Key pegs"), ("●○", "✓◌")))
DISPLAY = (
    ("contrast", N_("Brightness"), ("1", "2", "3", "4")),
    ("offset", N_("Offset"), ("0", "2")),
    ("flip", N_("Flip"), (N_("no"), N_("yes"))),
)
SOUND = (("sound", N_("Sound"), (N_("off"), N_("on"))),)


def start(session: Session) -> None:
    ui = session.ui

    def item_for(title: str, table: tuple, note: str) -> Item:
        return Item(title, lambda: ui.push(Settings(session, title, table, note)))

    items = [
        Item(_("Rules"), lambda: choose_rules(session)),
        item_for(_("Looks"), LOOKS, _("Press 1 or 2 to change a look.")),
        item_for(_("Display"), DISPLAY, _("An SH1106 needs offset 2.")),
        Item(_("Self-test"), lambda: session.open("self_test")),
        item_for(_("Sound"), SOUND, _("Sound needs a buzzer.")),
        Item(_("Language"), lambda: choose_language(session)),
    ]
    ui.push(List(ui, _("Setup"), items))


class Settings(List):
    def __init__(self, session: Session, title: str, table: tuple, note: str) -> None:
        super().__init__(session.ui, title, table, note + "\n")
        self.settings = session.state.settings

    def item_for(self, entry: tuple) -> Item:
        name, label, words = entry
        values, value = SETTINGS[name][0], self.settings[name]

        def in_words(value: int) -> str:
            return _(words[values.index(value)])

        def done(value: int) -> None:
            self.settings[name] = value
            self.ui.pop()

        def change() -> None:
            if len(values) == 2:  # so it simply switches over
                self.settings[name] = values[1 - values.index(value)]
            else:
                self.ui.push(Stepper(self.ui, _(label), values, value, done, in_words))

        return Item(_(label), change, in_words(value))


def choose_language(session: Session) -> None:
    from mastermind.languages.catalogue import Catalogue, codes

    names = [(it, LANGUAGE if it == "en" else Catalogue(it).get(LANGUAGE)) for it in codes()]

    def item_for(code: str, name: str) -> Item:
        def choose() -> None:
            session.state.language = code
            speak(code)
            session.translate_screen()
            show()

        return Item(name or code, choose, "✓" if code == session.state.language else code)

    def show() -> None:
        items = [item_for(code, name) for code, name in names]
        session.ui.push(List(session.ui, _("Language"), items, translators()))

    show()


def most_pegs(session: Session) -> int:
    """Pegs 7 and 8 are typed by holding a key. With ten keys, holding means OK."""
    return len(PEGS) if session.ui.keys.has_ok_and_menu else len(PEG_KEYS)


def choose_rules(session: Session) -> None:
    ui, chosen = session.ui, session.state.rules

    def preset(rules: Rules) -> Item:
        size = ("✓" if rules.fields() == chosen.fields() else "") + f"{rules.rows}x{rules.pegs}"
        note = "" if rules.repeats else _("no repeats")
        return Item(name_of(rules), lambda: adopt(session, rules), size, note)

    def switch_strict() -> None:
        adopt(session, chosen, not chosen.strict)
        if session.state.rules.strict:
            ui.tell(_("In strict play, each guess must fit all the key pegs so far."))
        else:
            ui.tell(_("Strict play is off."))

    custom = Item(_("Custom"), lambda: ui.push(Custom(session)), "" if chosen.preset() else "✓")
    expert = preset(EXPERT)
    if most_pegs(session) < EXPERT.pegs:
        expert = Item("", lambda: ui.tell(_("Expert has 8 pegs, and ten keys stop at 6.")))
    strict = Item(_("Strict"), switch_strict, _("yes") if chosen.strict else _("no"))
    ui.push(List(ui, _("Rules"), [preset(CLASSIC), preset(BEGINNER), custom, expert, strict]))


class Custom(List):
    """These can only be set to something playable."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.ui, _("Custom rules"))
        self.session = session
        rules = session.state.rules
        pegs = min(rules.pegs, most_pegs(session))
        self.numbers = {"rows": rules.rows, "pegs": pegs, "guesses": rules.guesses}
        self.repeats = rules.repeats

    def prepare(self) -> None:
        session, numbers = self.session, self.numbers
        rules = Rules(numbers["rows"], numbers["pegs"], self.repeats, numbers["guesses"])
        most_rows = MOST_ROWS if rules.repeats else min(MOST_ROWS, rules.pegs)
        fewest_pegs = 3 if rules.repeats else rules.rows
        why = "" if rules.repeats else _("No repeats needs a peg per row.")
        self.entries = [
            self.number("rows", _("Rows"), range(3, most_rows + 1), why),
            self.number("pegs", _("Highest peg"), range(fewest_pegs, most_pegs(session) + 1), why),
            Item(_("Repeats"), self.switch_repeats, _("yes") if rules.repeats else _("no")),
            self.number("guesses", _("Guesses"), range(1, MOST_GUESSES + 1), ""),
            Item(_("Use these"), lambda: adopt(session, rules)),
        ]

    def number(self, name: str, label: str, values: range, note: str) -> Item:
        def done(value: int) -> None:
            self.numbers[name] = value
            self.ui.pop()

        def ask() -> None:
            self.ui.push(Stepper(self.ui, label, values, self.numbers[name], done, note=note))

        return Item(label, ask, str(self.numbers[name]))

    def switch_repeats(self) -> None:
        if self.numbers["pegs"] < self.numbers["rows"]:
            sentence = _("With no repeats, {rows} rows need pegs 1 to {rows}.", **self.numbers)
            self.ui.tell(sentence)
        else:
            self.repeats = not self.repeats


def adopt(session: Session, rules: Rules, strict: bool | None = None) -> None:
    """Strict play stays as it is, unless `strict` says otherwise."""
    rules = rules.made_strict(session.state.rules.strict if strict is None else strict)
    session.state.rules = rules
    session.ui.home()
    if rules.fields() == session.game.rules.fields() and rules.strict == session.game.rules.strict:
        return
    if reason := session.mode.why_rules_must_wait():
        session.ui.tell(reason)
    else:
        session.leave_for(session.state.next_mode or session.game.mode)
