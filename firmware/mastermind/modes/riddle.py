"""Riddles: the clues are on the board already, exactly one code fits, and you get one answer."""

from mastermind.engine import riddle
from mastermind.engine.rules import Rules, first_clash, scored
from mastermind.modes import Mode
from mastermind.ui import Screen
from mastermind.ui.pages import Item, List, Page
from mastermind.words import N_, _

LEVEL_NAMES = (N_("Gentle"), N_("Easy"), N_("Tricky"), N_("Hard"), N_("Fiendish"))
JUMPS = {"1": -1, "2": 1, "3": -10, "4": 10, "5": -100, "6": 100}
WARM_UPS = ([1, 2], [201], [401], [601], [801])  # they bring in each level's kind of step
# A riddle is solved if it was answered before any of it was seen. Each of those two marks is kept
# as five numbers, under these names, and each number has a bit for 200 riddles.
ANSWERED, SEEN = ("1", "2", "3", "4", "5"), ("seen1", "seen2", "seen3", "seen4", "seen5")
BLOCK = 200
FULL = 1 << BLOCK


def has(marks: bytes, number: int) -> bool:
    return bool(marks[(number - 1) // 8] >> (number - 1) % 8 & 1)


def in_order(level: int, after: int) -> "Iterator[int]":
    """A level's warm-ups, and all the riddles from that level up. Or else those after this one."""
    warm_ups, ranking, start = WARM_UPS[level - 1], riddle.ranking(), (level - 1) * riddle.PER_LEVEL
    if after in warm_ups:
        warm_ups = warm_ups[warm_ups.index(after) + 1 :]
    elif after and riddle.place_of(after) >= start:
        warm_ups, start = [], riddle.place_of(after) + 1
    yield from warm_ups
    for place in range(start, riddle.COUNT):
        yield ranking[place]


class Riddles(Mode):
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
            return Levels(self)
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

    # The marks

    def bits(self, name: str) -> int:
        bits = self.kept.get(name)
        return bits if type(bits) is int and 0 < bits < FULL else 0

    def marks(self, names: tuple[str, ...]) -> bytes:
        """A bit for each riddle."""
        return b"".join([self.bits(name).to_bytes(BLOCK // 8, "little") for name in names])

    def mark(self, names: tuple[str, ...]) -> None:
        """What is solved stays solved."""
        block, bit = divmod(self.riddle.number - 1, BLOCK)
        if not self.bits(ANSWERED[block]) >> bit & 1:
            self.kept[names[block]] = self.bits(names[block]) | 1 << bit

    def count_solved(self, numbers: list[int]) -> int:
        answered, seen = self.marks(ANSWERED), self.marks(SEEN)
        return len([it for it in numbers if has(answered, it) and not has(seen, it)])

    def open(self, number: int, level: int = 0) -> None:
        self.session.new_game(self.game.mode, number=number, level=level)

    def next_in(self, level: int, after: int = 0) -> int:
        """The next without a right answer, from easy to hard. After the last come the levels."""
        answered = self.marks(ANSWERED)
        for number in in_order(level, after):
            if not has(answered, number) and number != after:
                return number
        return 0 if after else WARM_UPS[level - 1][0]

    def go_on(self) -> None:
        level = self.memory["level"]
        level = level if 1 <= level <= riddle.LEVELS else self.riddle.level
        self.open(self.next_in(level, self.riddle.number), level)

    # Pages and words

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
        return "#%d" % self.riddle.number

    def advice(self) -> str:
        return _("Which code fits? One answer.")

    def result(self) -> str:
        if not self.game.won():
            return _("Not solved")
        return _("Right!") if self.postscript() or self.game.helped else _("Solved!")

    def postscript(self) -> str:
        was_seen = self.game.won() and has(self.marks(SEEN), self.riddle.number)
        return _("Seen before") if was_seen else ""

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


class Levels(List):
    """It shows at once, and the counts of solved riddles follow."""

    def __init__(self, mode: Riddles) -> None:
        def item_for(level: int) -> Item:
            return Item(
                _(LEVEL_NAMES[level - 1]),
                lambda: mode.open(self.next_riddles.get(level) or mode.next_in(level), level),
            )

        self.next_riddles: dict[int, int] = {}  # by level
        items = [item_for(level) for level in range(1, riddle.LEVELS + 1)]
        items.append(Item(_("By number"), lambda: mode.ui.push(ByNumber(mode))))
        super().__init__(mode.ui, _("Riddles") + "\t" + _("solved"), items)
        self.footer = _("Pick a level")
        self.work = self.count(mode)

    def count(self, mode: Riddles) -> "Iterator[None]":
        for level in range(1, riddle.LEVELS + 1):
            self.entries[level - 1].value = str(mode.count_solved(riddle.numbers_of(level)))
            self.next_riddles[level] = mode.next_in(level)
            yield


class ByNumber(Page):
    def __init__(self, mode: Riddles) -> None:
        super().__init__(mode.ui, "", "", _("OK: play"), {"ok": lambda: mode.open(self.number)})
        self.mode = mode
        self.number = 1

    def prepare(self) -> None:
        self.title = _("Riddle {number}", number=self.number)
        level = _(LEVEL_NAMES[riddle.level_of(self.number) - 1])
        solved = _("solved") if self.mode.count_solved([self.number]) else ""
        self.text = f"{level}\t{solved}\n\n1: -1    2: +1\n3: -10   4: +10\n5: -100  6: +100"

    def press(self, key: str) -> None:
        if key in JUMPS:
            self.number = (self.number + JUMPS[key] - 1) % riddle.COUNT + 1
        else:
            super().press(key)
