"""Measures the solver: from the key that asks for a hint to its last pixel, and its heap."""

import random

from mastermind.engine.rules import CLASSIC, EXPERT, Rules
from mastermind.save import State
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.play import position
from mastermind_tools.bench.rig import Rig, Subject

KNUTH, KNUTH_HEAP = "Textbook Knuth, a move at 256 codes", "Its tables"
# A secret and the guesses against it. A hint is asked for at the end of each.
AWKWARD = [
    ("3456", "1111 2222"),
    ("1234", "1111 2222"),
    ("2561", "1234 1135"),
    ("3456", "1111 2222 1122 1212 2211 1112"),
    ("3456", "1111 2222 1122 1212 2211 1112 2221 1221 2112"),
]
# The keys that start each mode that has hints, and those that follow each guess.
HINTED = {
    "practice": ("menu 4 2 ok", ["ok ok ok"] * 3 + ["ok ok"] * 6),
    "a puzzle": ("menu 4 3 1 2 3 4 5 ok", ["ok"] * 9),
    "Code Cracker": ("menu 4 5 2", ["ok ok ok ok"] * 9),
}
ASK_AFTER = (2, 7, 9)  # the seventh line is the last after which the book is opened


def hint_in(rig: Rig, guesses: list[str]) -> list[float]:
    """Plays the guesses, and times a hint after each."""
    times = []
    for guess in guesses:
        rig.press(" ".join(guess) + " ok")
        if "Won" in rig.screen:
            break
        rig.press("menu")
        times.append(rig.time("1"))
    return times


def first_item_ms(subject: Subject, state: State) -> float:
    """The time that the menu's first item takes, just after power-on: a hint, or a review."""
    with Rig(subject, state, probe=False) as rig:
        rig.press("menu")
        return rig.time("1", whole=True)


def big_boards(subject: Subject, dice: random.Random) -> list[Figure]:
    games = [(EXPERT, "23456", ["11111"]), (Rules(5, 8, False, 10), "23456", ["12345", "12346"])]
    # Each of these guesses has thousands of codes to sift, and leaves the search at its longest.
    games.append((EXPERT, "34567", [f"{number:05b}".replace("0", "2") for number in range(8)]))
    for rules, count in (EXPERT, 1), (EXPERT, 2), (EXPERT, 3), (Rules(4, 8, True, 10), 2):
        secret, *guesses = map(rules.code, dice.sample(range(rules.count()), count + 1))
        games.append((rules, secret, guesses))
    states = [position(secret, guesses, rules=rules) for rules, secret, guesses in games]
    times = [first_item_ms(subject, state) for state in states]
    with Rig(subject, position("23456", ["11111"], rules=EXPERT)) as rig:
        rig.press("menu")
        before, peak = rig.heap(), 0.0
        rig.down("1")
        while "fit" not in rig.screen.words:
            rig.chip.run(20)
            peak = max(peak, rig.heap())
    return [
        Figure("First hint after power-on, big boards", "ms", times, 500),
        Figure("Heap that the solver adds, Expert", "KB", [peak - before], 24, KNUTH_HEAP),
    ]


def reviews(subject: Subject, dice: random.Random) -> Figure:
    games = [[CLASSIC.code(n) for n in dice.sample(range(1296), 6)] for _ in range(3)]
    times = [first_item_ms(subject, position(guesses[-1], guesses)) for guesses in games]
    return Figure("Review of six guesses, to its last verdict", "ms", times, 1000)


def measure_hints(subject: Subject, seed: int) -> list[Figure]:
    dice = random.Random(seed)
    in_games, awkward, heaps = [], [], []
    for _ in range(4):
        secret, *guesses = (CLASSIC.code(n) for n in dice.sample(range(1296), 5))
        with Rig(subject, position(secret, []), probe=False) as rig:
            first, *later = hint_in(rig, guesses)
            in_games += later
            awkward.append(first)

    # Only the telephone allows a guess twice. This is the slowest position known.
    repeated = position("1234", ["1111"] * 6 + ["2222"], "cracker")
    repeated.game.hide("")
    # With two guesses left, the solver works hardest.
    with Rig(subject, position("3456", AWKWARD[-1][1].split()[:6]), probe=False) as rig:
        in_games += hint_in(rig, AWKWARD[-1][1].split()[6:])[1:]
    solo = [position(secret, guesses.split()) for secret, guesses in [("3632", ""), *AWKWARD]]
    for state in [*solo, repeated]:
        with Rig(subject, state) as rig:
            rig.press("menu")
            awkward.append(rig.time("1"))
            if state in solo:
                rig.press("menu 2 menu")
                heaps.append(rig.peak_heap("1"))

    return [
        Figure("Any later hint", "ms", in_games, 70, KNUTH),
        Figure("First hint after power-on", "ms", awkward, 200, KNUTH),
        Figure("Heap during a hint", "KB", heaps, 88, KNUTH_HEAP),
        *big_boards(subject, dice),
        reviews(subject, dice),
    ]


def hints(subject: Subject, seed: int, start: str, endings: list[str]) -> tuple[list, list]:
    """The time and the heap of hints in a long game that gets nowhere."""
    times, heaps = [], []
    with Rig(subject, position("3632", []), seed=seed) as rig:
        rig.press(start)
        guesses = AWKWARD[-1][1].split()
        for number, ending in enumerate(endings, 1):
            rig.press(f"{' '.join(guesses[number - 1])} {ending}")
            if number in ASK_AFTER:
                rig.press("menu")
                times.append(rig.time("1"))
                rig.press("menu")
                heaps.append(rig.peak_heap("1"))
                assert "fit" in rig.screen.side, f"expected a hint on\n{rig.screen}"
    return times, heaps


def crack_mine(subject: Subject) -> tuple[list, list]:
    """The time and the heap of the device's guesses, in a game that takes it five."""
    times, heaps = [], []
    for samples, measure in ((times, Rig.time), (heaps, Rig.peak_heap)):
        with Rig(subject, position("3632", [])) as rig:
            for keys in ("menu 4 6", "2 2", "1 1", "1 1 2", "1 1"):
                rig.press(keys)
                samples.append(measure(rig, "ok"))
                assert rig.screen.rows, f"expected a guess on\n{rig.screen}"
    return times, heaps


def measure_modes(subject: Subject, seed: int) -> list[Figure]:
    """Each is reached through the menu, which costs the most heap."""
    results = {f"hint in {name}": hints(subject, seed, *keys) for name, keys in HINTED.items()}
    results["guess in crack mine"] = crack_mine(subject)
    figures = []
    for what, (times, heaps) in results.items():
        figures.append(Figure(f"A {what}", "ms", times, 200, KNUTH))
        figures.append(Figure(f"Heap during a {what}", "KB", heaps, None, KNUTH_HEAP))
    return figures
