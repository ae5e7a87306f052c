"""Judges a guess by what was known when it was played, and never by how it turned out."""

from ..rules import Code, Rules
from . import choose
from .candidates import Candidates
from .survey import groups

BEST, GOOD, WEAK, WASTED = "best", "good", "weak", "wasted"
# How much longer a guess makes the average game than the device's choice, in 100ths of a guess:
AS_GOOD = 3  # up to this is too little for the estimate to tell
TOO_COSTLY = 25  # and more than this is weak
FEW = 24  # with up to this many codes, the cost is found by playing out every game


def effort(codes: int) -> int:
    """About how many guesses so many codes need between them, in quarters of a guess.

    One code takes one guess and a second takes two. After that, each time that the number of codes
    doubles, every further code takes a quarter of a guess more.
    """
    quarters = 4 * (2 * codes - 1)
    size = 2
    while size < codes:
        quarters += codes - size
        size *= 2
    return quarters


class Prospects:
    """What a guess might have led to."""

    def __init__(self, codes: Candidates, guess: Code) -> None:
        self.guess = guess
        sizes = groups(codes, guess)
        self.answers = len(sizes)  # how many different ones it could get
        self.could_win = sizes.pop((codes.rules.rows, 0), 0) > 0
        self.sizes = list(sizes.values())  # the codes that each other answer would leave
        self.worst = max(self.sizes + [1])
        self.effort = sum(map(effort, self.sizes))


class Judgement:
    """One guess of a game. Some code must fit the lines up to it, itself included."""

    def __init__(self, rules: Rules, lines: "Lines", index: int) -> None:
        guess, black, white = lines[index]
        codes = Candidates(rules, lines[:index])
        self.rules, self.earlier = rules, lines[:index]
        self.before = codes.count
        self.played = played = Prospects(codes, guess)
        choice = choose(codes)
        self.choice = played if choice == guess else Prospects(codes, choice)
        self.broke_rule = bool(rules.problem_with(guess)) or (rules.strict and not played.could_win)
        # The cost is in 100ths of a guess.
        self.verdict, self.cost = (WASTED, 100) if self.broke_rule else weigh(codes, self)
        codes.keep(guess, black, white)
        self.left = codes.count
        self.won = black == rules.rows
        self.luck = luck(played, self.before, 0 if self.won else self.left)


def weigh(codes: Candidates, judged: Judgement) -> tuple[str, int]:
    played, choice = judged.played, judged.choice
    guesses_left = codes.rules.guesses - codes.played
    if not played.could_win and (played.answers == 1 or guesses_left <= 1):
        return WASTED, 100
    if guesses_left <= 1 or played is choice:
        return BEST, 0
    if guesses_left == 2:
        # Only winning at all matters now, and each answer is one code that will be found in time.
        loss = 100 * (choice.answers - played.answers)
    elif codes.count <= FEW:
        loss = 100 * (play_out(codes, played.guess) - play_out(codes, choice.guess))
    else:
        loss = 25 * (played.effort - choice.effort)
    if loss <= AS_GOOD * codes.count:
        return BEST, 0
    return WEAK if loss > TOO_COSTLY * codes.count else GOOD, min(100, loss // codes.count)


def play_out(codes: Candidates, guess: Code) -> int:
    """The guesses that the codes need between them, if the device takes over after this one."""
    total = codes.count
    for (black, white), size in groups(codes, guess).items():
        if size > 2:
            group = codes.after([(guess, black, white)])
            total += play_out(group, choose(group))
        elif black < codes.rules.rows:
            total += 2 * size - 1
    return total


def luck(played: Prospects, before: int, left: int) -> int:
    """1 if the answer was among the kindest quarter that the codes could give, -1 if among the
    harshest, or else 0. A win leaves no codes."""
    harsher = sum(size for size in played.sizes if size > left)
    kinder = sum(size for size in played.sizes if size < left) + (played.could_win and left > 0)
    if 2 * abs(harsher - kinder) < before:
        return 0
    return 1 if harsher > kinder else -1
