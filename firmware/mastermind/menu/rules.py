"""Choosing the rules: a preset, or custom ones that can only be set to something playable."""

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, MOST_GUESSES, MOST_ROWS, PEGS, Rules
from mastermind.play import Session
from mastermind.play.names import name_of
from mastermind.ui import PEG_KEYS
from mastermind.ui.pages import Item, List
from mastermind.ui.stepper import Stepper
from mastermind.words import _


def most_pegs(session: Session) -> int:
    """Pegs 7 and 8 are typed by holding a key. With ten keys, holding means OK."""
    return len(PEGS) if session.ui.keys.has_ok_and_menu else len(PEG_KEYS)


def start(session: Session) -> None:
    session.ui.push(ChooseRules(session))


class ChooseRules(List):
    def __init__(self, session: Session) -> None:
        super().__init__(session.ui, _("Rules"))
        self.session = session

    def prepare(self) -> None:
        ui, session = self.ui, self.session
        custom = Item(
            _("Custom"),
            lambda: ui.push(Custom(session)),
            "" if session.state.rules.preset() else "✓",
        )
        expert = self.preset(EXPERT)
        if most_pegs(session) < EXPERT.pegs:
            expert = Item("", lambda: ui.tell(_("Expert has 8 pegs, and ten keys stop at 6.")))
        strict = Item(_("Strict"), self.switch_strict, _("yes") if self.is_strict() else _("no"))
        self.entries = [self.preset(CLASSIC), self.preset(BEGINNER), custom, expert, strict]

    def is_strict(self) -> bool:
        return self.session.state.rules.strict

    def switch_strict(self) -> None:
        adopt(self.session, self.session.state.rules, not self.is_strict())
        if self.is_strict():
            self.ui.tell(_("In strict play, each guess must fit all the key pegs so far."))
        else:
            self.ui.tell(_("Strict play is off."))

    def preset(self, rules: Rules) -> Item:
        chosen = rules.fields() == self.session.state.rules.fields()
        size = ("✓" if chosen else "") + f"{rules.rows}x{rules.pegs}"
        note = "" if rules.repeats else _("no repeats")
        return Item(name_of(rules), lambda: adopt(self.session, rules), size, note)


class Custom(List):
    def __init__(self, session: Session) -> None:
        super().__init__(session.ui, _("Custom rules"))
        self.session = session
        rules = session.state.rules
        pegs = min(rules.pegs, most_pegs(session))
        self.numbers = {"rows": rules.rows, "pegs": pegs, "guesses": rules.guesses}
        self.repeats = rules.repeats

    def prepare(self) -> None:
        rows, pegs, guesses = (self.numbers[name] for name in ("rows", "pegs", "guesses"))
        most_rows = MOST_ROWS if self.repeats else min(MOST_ROWS, pegs)
        fewest_pegs = 3 if self.repeats else rows
        why = "" if self.repeats else _("No repeats needs a peg per row.")
        self.entries = [
            self.number("rows", _("Rows"), range(3, most_rows + 1), why),
            self.number(
                "pegs", _("Highest peg"), range(fewest_pegs, most_pegs(self.session) + 1), why
            ),
            Item(_("Repeats"), self.switch_repeats, _("yes") if self.repeats else _("no")),
            self.number("guesses", _("Guesses"), range(1, MOST_GUESSES + 1), ""),
            Item(
                _("Use these"),
                lambda: adopt(self.session, Rules(rows, pegs, self.repeats, guesses)),
            ),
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
