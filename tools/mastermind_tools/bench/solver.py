"""Measures the solver: from the key that asks for a hint to its last pixel, and its heap."""

import random

from mastermind.engine.rules import CLASSIC, EXPERT, Rules
from mastermind.save import State
from mastermind_tools.bench.play import position, under_way
from mastermind_tools.bench.rig import Figure, Rig, Subject

# A secret and the guesses against it. A hint is asked for at the end of each.
AWKWARD = [
    ("3456", "1111 2222"),
    ("1234", "1111 2222"),
    ("2561", "1234 1135"),
    ("3456", "1111 2222 1122 1212 2211 1112"),
    ("3456", "1111 2222 1122 1212 2211 1112 2221 1221 2112"),
]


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
        before = rig.heap()
        peak = rig.peak_heap("1", every_ms=20, watch=lambda it: "fit" in it.screen.words)
    return [
        Figure("First hint after power-on, big boards", "ms", times, 500),
        Figure("Heap that the solver adds, Expert", "KB", [peak - before], 24),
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
    awkward += [first_item_ms(subject, under_way(mode)) for mode in ("practice", "puzzle")]
    solo = [position(secret, guesses.split()) for secret, guesses in [("3632", ""), *AWKWARD]]
    for state in [*solo, repeated]:
        with Rig(subject, state) as rig:
            rig.press("menu")
            awkward.append(rig.time("1"))
            if state in solo:
                rig.press("menu 2 menu")
                heaps.append(rig.peak_heap("1", every_ms=1, watch=lambda it: it.panel.bytes_drawn))

    return [
        Figure("Any later hint", "ms", in_games, 70),
        Figure("First hint after power-on", "ms", awkward, 200),
        Figure("Heap during a hint", "KB", heaps, 88),
        *big_boards(subject, dice),
        reviews(subject, dice),
    ]
