"""Riddles: the clues are on the board already, exactly one code fits, and you get one answer."""

from mastermind.engine import riddle
from mastermind.engine.rules import Rules, first_clash, scored
from mastermind.modes import Mode
from mastermind.play.names import LEVEL_NAMES
from mastermind.ui import Screen
from mastermind.ui.pages import Item, List, Page
from mastermind.words import N_, _

JUMPS = {"1": -1, "2": 1, "3": -10, "4": 10, "5": -100, "6": 100}


class Riddles(Mode):
    title = N_("Riddles")
    memory = {
        "number": 0,  # until one is chosen
        "nudges": 0,  # the step of the solution that was last shown
        "told": False,  # the player has read why their answer is wrong
    }
    has_par = False

    def accepts(self) -> bool:
        game, number = self.game, self.memory["number"]
        if not (1 <= number <= riddle.COUNT and game.secret):
            return 0 <= number <= riddle.COUNT and not game.lines and not game.secret
        chosen = riddle.Riddle(number)
        return game.secret == chosen.code and game.lines[: game.rules.guesses - 1] == chosen.clues

    def start(self) -> None:
        if not self.memory["number"]:
            return
        self.riddle = chosen = riddle.Riddle(self.memory["number"])
        if not self.game.secret:
            # Classic, with room for one answer.
            self.game.set_up(Rules(4, 6, True, len(chosen.clues) + 1), chosen.code, chosen.clues)

    def screen(self) -> Screen:
        game = self.game
        if not game.secret:
            return self.levels()
        answered = len(game.lines) > len(self.riddle.clues)
        if answered and not game.won() and not self.memory["told"]:
            return self.wrong_answer()
        return self.board

    def play(self, guess: str) -> None:
        super().play(guess)
        if self.game.won():
            level = self.riddle.level
            self.kept[str(level)] = self.solved_in(level) | bit_for(self.riddle.number)

    # Which are solved: for each level, a number with a bit for each riddle

    def solved_in(self, level: int) -> int:
        solved = self.kept.get(str(level))
        return solved if type(solved) is int and solved > 0 else 0

    def is_solved(self, number: int) -> bool:
        return bool(self.solved_in(riddle.level_of(number)) & bit_for(number))

    def first_unsolved(self, numbers: range) -> int:
        """Or simply the first, if all are solved."""
        for number in numbers:
            if not self.is_solved(number):
                return number
        return numbers[0] if numbers else 0

    def open(self, number: int) -> None:
        self.session.new_game(self.game.mode, number=number)

    def go_on(self) -> None:
        self.open(self.first_unsolved(range(self.memory["number"] + 1, riddle.COUNT + 1)))

    # Pages and words

    def levels(self) -> List:
        def item_for(level: int) -> Item:
            return Item(
                _(LEVEL_NAMES[level - 1]),
                lambda: self.open(self.first_unsolved(riddle.numbers_of(level))),
                str(bin(self.solved_in(level)).count("1")),
            )

        items = [item_for(level) for level in range(1, riddle.LEVELS + 1)]
        items.append(Item(_("By number"), lambda: self.ui.push(ByNumber(self))))
        page = List(self.ui, _(self.title) + "\t" + _("solved"), items)
        page.footer = _("Pick a level")
        return page

    def wrong_answer(self) -> Page:
        pegs, answer = self.session.pegs, self.game.lines[-1].guess
        number = first_clash(answer, self.riddle.clues)
        clue = self.riddle.clues[number - 1]
        would = scored(answer, clue.guess)
        text = _(
            "Guess {number}, {guess},\nearned {earned}.\n\nAgainst {answer} it would earn {would}.",
            number=number,
            guess=pegs(clue.guess),
            earned="●" * clue.black + "○" * clue.white or _("nothing"),
            answer=pegs(answer),
            would="●" * would.black + "○" * would.white or _("nothing"),
        )
        keys: dict = {"ok": lambda: self.memory.update(told=True)}
        title = _("It is not {answer}", answer=pegs(answer))
        return Page(self.ui, title, text, _("OK: see the code"), keys)

    def label(self) -> str:
        return f"#{self.riddle.number}"

    def advice(self) -> str:
        return _("Which code fits? One answer.")

    def result(self) -> str:
        return _("Solved!") if self.game.won() else _("Not solved")

    # The menu

    def why_no_hint(self) -> str:
        return "" if self.game.secret else _("Choose a riddle first.")

    def hint(self) -> None:
        if self.why_no_hint():
            super().hint()
        else:
            self.session.open("solution", self.riddle, self.memory["nudges"], self.shown_step)

    def shown_step(self, index: int) -> None:
        if not self.game.over():
            self.memory["nudges"] = index
            if not self.game.helped:
                self.game.take_hint()

    def nudge(self) -> None:
        self.hint()

    def explain(self) -> None:
        self.session.open("solution", self.riddle, 0, self.shown_step)

    def at_stake(self) -> str:
        return ""

    def why_rules_must_wait(self) -> str:
        return _("Riddles are always Classic. Your rules are for the other modes.")

    def new_game(self) -> None:
        self.open(0)


def bit_for(number: int) -> int:
    return 1 << (number - 1) % riddle.PER_LEVEL


class ByNumber(Page):
    def __init__(self, mode: Riddles) -> None:
        super().__init__(mode.ui, "", "", _("OK: play"), {"ok": lambda: mode.open(self.number)})
        self.mode = mode
        self.number = 1

    def prepare(self) -> None:
        self.title = _("Riddle {number}", number=self.number)
        level = _(LEVEL_NAMES[riddle.level_of(self.number) - 1])
        solved = _("solved") if self.mode.is_solved(self.number) else ""
        self.text = f"{level}\t{solved}\n\n1: -1    2: +1\n3: -10   4: +10\n5: -100  6: +100"

    def press(self, key: str) -> None:
        if key in JUMPS:
            self.number = (self.number + JUMPS[key] - 1) % riddle.COUNT + 1
        else:
            super().press(key)
