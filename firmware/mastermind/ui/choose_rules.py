"""Choosing the rules: a preset, or custom ones that can only be set to something playable."""

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, MOST_GUESSES, MOST_ROWS, PEGS, Rules
from mastermind.play.names import name_of
from mastermind.ui.pages import Item, List
from mastermind.ui.screen import PEG_KEYS
from mastermind.ui.stepper import Stepper
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def most_pegs(ui: "Session") -> int:
    """Pegs 7 and 8 are typed by holding a key. With ten keys, holding means OK."""
    return len(PEGS) if ui.keys.has_ok_and_menu else len(PEG_KEYS)


class ChooseRules(List):
    def __init__(self, ui: "Session") -> None:
        super().__init__(ui, _("Rules"))

    def items(self) -> list[Item]:
        ui = self.ui
        custom = Item(
            _("Custom"), lambda: ui.push(Custom(ui)), "" if ui.state.rules.preset() else "✓"
        )
        expert = self.item_for(EXPERT)
        if most_pegs(ui) < EXPERT.pegs:
            expert = Item("", lambda: ui.tell(_("Expert has 8 pegs, and ten keys stop at 6.")))
        strict = Item(_("Strict"), self.switch_strict, _("yes") if self.is_strict() else _("no"))
        return [self.item_for(CLASSIC), self.item_for(BEGINNER), custom, expert, strict]

    def is_strict(self) -> bool:
        return self.ui.state.rules.strict

    def switch_strict(self) -> None:
        adopt(self.ui, self.ui.state.rules, not self.is_strict())
        if self.is_strict():
            self.ui.tell(_("In strict play, each guess must fit all the key pegs so far."))
        else:
            self.ui.tell(_("Strict play is off."))

    def item_for(self, rules: Rules) -> Item:
        chosen = rules.fields() == self.ui.state.rules.fields()
        size = ("✓" if chosen else "") + f"{rules.rows}x{rules.pegs}"
        note = "" if rules.repeats else _("no repeats")
        return Item(name_of(rules), lambda: adopt(self.ui, rules), size, note)


class Custom(List):
    def __init__(self, ui: "Session") -> None:
        super().__init__(ui, _("Custom rules"))
        rules = ui.state.rules
        pegs = min(rules.pegs, most_pegs(ui))
        self.numbers = {"rows": rules.rows, "pegs": pegs, "guesses": rules.guesses}
        self.repeats = rules.repeats

    def items(self) -> list[Item]:
        rows, pegs, guesses = (self.numbers[name] for name in ("rows", "pegs", "guesses"))
        most_rows = MOST_ROWS if self.repeats else min(MOST_ROWS, pegs)
        fewest_pegs = 3 if self.repeats else rows
        why = "" if self.repeats else _("No repeats needs a peg per row.")
        return [
            self.number("rows", _("Rows"), range(3, most_rows + 1), why),
            self.number("pegs", _("Highest peg"), range(fewest_pegs, most_pegs(self.ui) + 1), why),
            Item(_("Repeats"), self.switch_repeats, _("yes") if self.repeats else _("no")),
            self.number("guesses", _("Guesses"), range(1, MOST_GUESSES + 1), ""),
            Item(_("Use these"), lambda: adopt(self.ui, Rules(rows, pegs, self.repeats, guesses))),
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
            self.prepare()


def adopt(ui: "Session", rules: Rules, strict: bool | None = None) -> None:
    """Strict play stays as it is, unless `strict` says otherwise."""
    rules = rules.made_strict(ui.state.rules.strict if strict is None else strict)
    ui.state.choose_rules(rules)
    ui.home()
    if rules.fields() == ui.game.rules.fields() and rules.strict == ui.game.rules.strict:
        return
    if reason := ui.mode.why_rules_must_wait():
        ui.tell(reason)
    else:
        ui.new_game()
