"""The menu's Setup: looks and display here, with rules and the self-test in files of their own."""

from mastermind.ui.pages import choose, shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

CONTRASTS = (16, 64, 144, 255)


def start(ui: "Session", back: "Action") -> None:
    def here() -> None:
        start(ui, back)

    def rules() -> None:
        from mastermind.ui.choose_rules import choose_rules

        choose_rules(ui, here)

    def self_test() -> None:
        from mastermind.ui.self_test import start

        start(ui, ui.under)

    items = [
        ("Rules", rules),
        ("Looks", lambda: looks(ui, here)),
        ("Display", lambda: display(ui, here)),
        ("Self-test", self_test),
    ]
    choose(ui, "Setup", items, back)


def change(ui: "Session", name: str, value: int) -> None:
    ui.state.settings[name] = value
    ui.state.changed = True


def looks(ui: "Session", back: "Action") -> None:
    from mastermind.ui.looks import update

    def switch(name: str) -> None:
        change(ui, name, 1 - ui.state.settings[name])
        looks(ui, back)

    update(ui)
    items = [
        ("Pegs    " + shown(ui, "123456"), lambda: switch("symbols")),
        ("Key pegs    " + shown(ui, "0O"), lambda: switch("ticks")),
    ]
    choose(ui, "Looks\n(keys)    123456", items, back)


def display(ui: "Session", back: "Action") -> None:
    settings = ui.state.settings
    level = sum(settings["contrast"] >= contrast for contrast in CONTRASTS)

    def remount(name: str, value: int) -> None:
        change(ui, name, value)
        ui.oled.bus = None  # the display is then set up afresh
        display(ui, back)

    def brightness() -> None:
        from mastermind.ui.stepper import stepper

        def done(level: int) -> None:
            change(ui, "contrast", CONTRASTS[level - 1])
            display(ui, back)

        stepper(ui, "Brightness", range(1, 5), level, done, lambda: display(ui, back))

    offset, flip = settings["offset"], settings["flip"]
    items = [
        ("Brightness   %d" % level, brightness),
        ("Offset       %d" % offset, lambda: remount("offset", 0 if offset else 2)),
        ("Flip       " + ("yes" if flip else " no"), lambda: remount("flip", 1 - flip)),
    ]
    choose(ui, "Display\nAn SH1106 needs\noffset 2.", items, back)
