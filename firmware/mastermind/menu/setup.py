"""The menu's Setup, with its pages of settings and its languages."""

from mastermind.play import SYMBOLS, Session
from mastermind.save import SETTINGS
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
        Item(_("Rules"), lambda: session.open("rules")),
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
    from mastermind.play.names import LANGUAGE, translators

    def item_for(code: str) -> Item:
        def choose() -> None:
            session.state.language = code
            speak(code)
            session.translate_screen()
            choose_language(session)

        name = LANGUAGE if code == "en" else Catalogue(code).get(LANGUAGE)
        return Item(name or code, choose, "✓" if code == session.state.language else code)

    items = [item_for(code) for code in codes()]
    session.ui.push(List(session.ui, _("Language"), items, translators()))
