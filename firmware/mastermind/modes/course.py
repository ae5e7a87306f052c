"""A course: nine Classic codes against par, as in golf. Its number gives everyone the same."""

from mastermind.engine.puzzle import code_at
from mastermind.engine.records import classic_par
from mastermind.engine.rules import CLASSIC
from mastermind.modes import Mode
from mastermind.ui import Screen
from mastermind.ui.pages import Page
from mastermind.ui.stepper import Stepper
from mastermind.words import N_, _

COURSES = range(1, 100)
HOLES = 9
DIGITS = tuple("0123456789X")  # X is ten or more


class Course(Mode):
    rules = CLASSIC
    what_ok_does = N_("OK: go")
    # The card has the guesses and the par of each finished hole, and is shown between holes.
    memory = {"number": 0, "card": [], "pars": [], "on_card": False, "replay": False}

    def accepts(self) -> bool:
        card, pars = self.memory["card"], self.memory["pars"]
        is_card = len(card) == len(pars) <= HOLES and all(type(it) is int for it in card + pars)
        return is_card and bool(self.memory["number"]) == bool(self.game.secret)

    def start(self) -> None:
        if self.memory["number"] and not self.game.secret:
            hole = HOLES * self.memory["number"] + len(self.memory["card"])
            self.game.hide(code_at(CLASSIC, hole))

    def screen(self) -> Screen:
        if self.game.secret:
            return self.card_page() if self.memory["on_card"] else self.board
        played = self.kept.get("played", [])
        fresh = min(set(COURSES) - set(played) or [1])
        note = _("Nine codes against par.")
        return Stepper(self.ui, _("Which course?"), COURSES, fresh, self.tee_off, note=note)

    def tee_off(self, number: int) -> None:
        played = self.kept.get("played", [])
        self.kept["played"] = sorted(set(played + [number]))
        self.session.new_game(self.game.mode, number=number, replay=number in played)

    def go_on(self) -> None:
        memory = self.memory
        if not memory["on_card"]:
            memory.update(card=memory["card"] + [self.game.cost()], on_card=True)
            memory["pars"] = memory["pars"] + [self.board.par or classic_par(self.game.secret)]
            if len(memory["card"]) == HOLES and not memory["replay"]:
                over_par = sum(memory["card"]) - sum(memory["pars"])
                self.kept["best"] = min(over_par, self.kept.get("best", 99))
        elif len(memory["card"]) < HOLES:
            memory["on_card"] = False
            self.session.new_game(self.game.mode, CLASSIC, **memory)
        else:
            super().go_on()

    def card_page(self) -> Page:
        def row(name: str, numbers: list[int]) -> str:
            digits = "".join([DIGITS[min(it, 10)] for it in numbers])
            return "%s\t%s%s" % (name, digits, "·" * (HOLES - len(digits)))

        card, best, pars = self.memory["card"], self.kept.get("best"), self.memory["pars"]
        title = _("Course {number}", number=self.memory["number"])
        page = Page(self.ui, title, "", _("OK: go on"), {"ok": self.go_on})
        page.table = [_("Hole") + "\t123456789", row(_("Par"), pars), row(_("You"), card)]
        page.table += ["", _("Against par") + "\t%+d" % (sum(card) - sum(pars))]
        page.table += [] if best is None else [_("Best round") + "\t%+d" % best]
        return page

    def label(self) -> str:
        return _("Hole {number}", number=len(self.memory["card"]) + 1)

    def goal(self) -> str:
        return "" if self.memory["card"] else super().goal()  # the first hole has said it

    def why_no_hint(self) -> str:
        return _("There are no hints on a course.")

    def at_stake(self) -> str:
        card = self.memory["card"]
        if (card or self.game.lines) and len(card) < HOLES and not self.session.state.next_mode:
            return _("Leave the course? Its card will be lost.")
        return ""

    def why_rules_must_wait(self) -> str:
        return _("A course is always Classic. Your rules are for the other modes.")

    def new_game(self) -> None:
        if self.game.secret and not self.game.over():
            question = _("Give up this game? It counts as {cost} guesses.", cost=self.game.cost())
            self.ui.ask(question, self.give_up)
        else:
            super().new_game()
