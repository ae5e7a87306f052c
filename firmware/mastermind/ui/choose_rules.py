"""Choosing the rules: a preset, or custom ones that can only be set to something playable."""

from mastermind.engine.game import Game
from mastermind.engine.rules import BEGINNER, CLASSIC, Rules
from mastermind.ui.pages import choose, notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def choose_rules(ui: "Session", back: "Action") -> None:
    def here() -> None:
        choose_rules(ui, back)

    now = ui.state.rules.fields()
    chosen = 0 if now == CLASSIC.fields() else 1 if now == BEGINNER.fields() else 2
    marks = [" *" if index == chosen else "" for index in range(3)]
    items = [
        ("Classic" + marks[0], lambda: adopt(ui, CLASSIC)),
        ("Beginner" + marks[1], lambda: adopt(ui, BEGINNER)),
        ("Custom" + marks[2], lambda: custom(ui, list(now), here)),
    ]
    choose(ui, "Rules\nBeginner is 4\npegs, no repeats", items, back).needs += ["leave"]


def custom(ui: "Session", fields: list, back: "Action") -> None:
    rows, pegs, repeats, guesses = fields

    def here() -> None:
        custom(ui, fields, back)

    def put(index: int, value: int) -> None:
        fields[index] = value
        here()

    def step(index: int, title: str, low: int, high: int) -> "Action":
        def ask() -> None:
            from mastermind.ui.stepper import stepper

            stepper(ui, title, range(low, high + 1), fields[index], lambda n: put(index, n), here)

        return ask

    def switch_repeats() -> None:
        if pegs < rows:
            notice(ui, "With no repeats,\n4 rows need at\nleast 4 pegs.", here)
        else:
            put(2, not repeats)

    why = "" if repeats else "\nNo repeats needs\na peg per row."
    items = [
        ("Rows         %d" % rows, step(0, "Rows" + why, 3, 4 if repeats else min(4, pegs))),
        ("Pegs         %d" % pegs, step(1, "Pegs" + why, 3 if repeats else rows, 6)),
        ("Repeats    " + ("yes" if repeats else " no"), switch_repeats),
        ("Guesses     %2d" % guesses, step(3, "Guesses", 1, 10)),
        ("Use these", lambda: adopt(ui, Rules(*fields))),
    ]
    choose(ui, "Custom rules", items, back)


def adopt(ui: "Session", rules: Rules) -> None:
    from mastermind.ui.leave import at_stake

    ui.state.rules = rules
    ui.state.changed = True
    if rules.fields() == ui.board.game.rules.fields():
        ui.show(ui.under)
    elif at_stake(ui):
        what = "match" if ui.board.game.mode == "match" else "game"
        notice(ui, "These rules\nbegin with the\nnext %s." % what, lambda: ui.show(ui.under))
    else:
        type(ui.board)(ui, Game(rules, ui.board.game.mode)).start()
