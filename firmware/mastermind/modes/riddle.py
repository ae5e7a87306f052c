"""Riddles: the clues are on the board already, exactly one code fits, and you get one answer."""

from mastermind.engine import riddle
from mastermind.engine.rules import Rules, first_clash, scored
from mastermind.modes import Mode
from mastermind.play.names import LEVEL_NAMES
from mastermind.ui import Screen
from mastermind.ui.pages import Item, List, Page
from mastermind.words import N_, _

JUMPS = {"1": -1, "2": 1, "3": -10, "4": 10, "5": -100, "6": 100}
WARM_UPS = ([1, 2], [201], [401], [601], [801])  # they bring in each level's kind of step
BLOCK, ONE = 200, ord("1")
ANSWERED, SEEN = "", "seen"  # a riddle is solved if it was answered before any of it was seen


class Riddles(Mode):
    title = N_("Riddles")
    memory = {
        "number": 0,  # until one is chosen
        "level": 0,  # the one that the player is working through, if any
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
        if self.game.helped or not self.game.won():
            self.mark(SEEN)
        if self.game.won():
            self.mark(ANSWERED)

    # Each mark is kept as five numbers, with a bit for each of 200 riddles

    def bits(self, name: str) -> int:
        bits = self.kept.get(name)
        return bits if type(bits) is int and bits > 0 else 0

    def has(self, mark: str, number: int) -> bool:
        block, bit = divmod(number - 1, BLOCK)
        return bool(self.bits(mark + str(block + 1)) >> bit & 1)

    def mark(self, mark: str) -> None:
        """What is solved stays solved."""
        if not self.has(ANSWERED, self.riddle.number):
            block, bit = divmod(self.riddle.number - 1, BLOCK)
            name = mark + str(block + 1)
            self.kept[name] = self.bits(name) | 1 << bit

    def marked(self, mark: str) -> set[int]:
        numbers = set()
        for block in range(riddle.COUNT // BLOCK):
            digits = bin(self.bits(mark + str(block + 1))).encode()
            top = block * BLOCK + len(digits)
            numbers.update([top - at for at, digit in enumerate(digits) if digit == ONE])
        return numbers

    def is_solved(self, number: int) -> bool:
        return self.has(ANSWERED, number) and not self.has(SEEN, number)

    def open(self, number: int, level: int = 0) -> None:
        self.session.new_game(self.game.mode, number=number, level=level)

    def open_next(self, level: int, after: int = 0) -> None:
        """The next without a right answer, from easy to hard. After the last come the levels."""
        order = WARM_UPS[level - 1] + riddle.ranking()[(level - 1) * riddle.PER_LEVEL :]
        answered = self.marked(ANSWERED)
        for number in order[order.index(after) + 1 if after in order else 0 :]:
            if number not in answered and number != after:
                return self.open(number, level)
        self.open(0 if after else order[0], level)

    def go_on(self) -> None:
        level = self.memory["level"]
        self.open_next(
            level if 1 <= level <= riddle.LEVELS else self.riddle.level, self.riddle.number
        )

    # Pages and words

    def levels(self) -> List:
        solved = self.marked(ANSWERED) - self.marked(SEEN)

        def item_for(level: int) -> Item:
            count = str(len(solved.intersection(riddle.numbers_of(level))))
            return Item(_(LEVEL_NAMES[level - 1]), lambda: self.open_next(level), count)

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
        if not self.game.won():
            return _("Not solved")
        return _("Right!") if self.postscript() or self.game.helped else _("Solved!")

    def postscript(self) -> str:
        return _("Seen before") if self.game.won() and self.has(SEEN, self.riddle.number) else ""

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
            self.mark(SEEN)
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
