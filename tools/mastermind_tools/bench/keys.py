"""A solo game: its keys, its power-on, its heap and its share of time awake."""

import random

from mastermind.engine.game import Game
from mastermind.engine.records import RECENT
from mastermind.engine.rules import CLASSIC, PRESETS, Rules
from mastermind.save import State
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

FULL_FRAME, DRIVER_HEAP, POLLING = "Full-frame driver, a key", "Its heap", "Its polling loop, awake"
# What each mode remembers, two guesses into a game.
UNDER_WAY = {
    "practice": {"page": ""},
    "puzzle": {"number": "12345"},
    "match": {"step": "crack"},
    "master": {},
    "cracker": {"waiting": "3632", "example": "3632"},
    "crack_mine": {"waiting": "3632", "example": "3632"},
    "slippery": {},
    "course": {"number": 1},
    "versus": {"step": "crack"},
}
# The keys with ! bring or clear a refusal or a hint.
MESSAGES = "1 ok! 2! 3 4 5! r1! menu 2 ok! ok! 6! menu 2 menu 1 r2! menu 1 5! menu 1 ok!"


def position(secret: str, guesses: list[str], mode: str = "solo", rules: Rules = CLASSIC) -> State:
    state = State()
    state.game, state.has_won = Game(rules, mode, counts=mode == "solo"), True
    state.game.hide(secret)
    for guess in guesses:
        state.game.play(guess)
    return state


def under_way(mode: str) -> State:
    state = position("3632", ["1123", "4455"], mode)
    state.game.memory.update(UNDER_WAY[mode])
    if "waiting" in UNDER_WAY[mode]:
        state.game.hide("")
    return state


def riddle() -> State:
    state = position("", [], "riddle")
    state.game.memory["number"] = 801
    return state


def with_full_records(state: State, dice: random.Random) -> State:
    for name, rules in PRESETS:
        for _ in range(RECENT):
            guesses = [rules.code(n) for n in dice.sample(range(rules.count()), rules.guesses)]
            state.records[name].hear("win", position(guesses[-1], guesses, rules=rules).game)
    return state


def boot_ms(subject: Subject, state: State | None) -> float:
    with Rig(subject, state, probe=False) as rig:
        return rig.boot_ms


def measure(subject: Subject, seed: int) -> list[Figure]:
    dice = random.Random(seed)
    secret = "".join(dice.sample("123456", 4))
    codes = (CLASSIC.code(number) for number in dice.sample(range(1296), 11))
    guesses = [code for code in codes if code not in (secret, secret[::-1])][:9]
    guesses.insert(8, secret[::-1])  # four key pegs to draw, just as the count gains a digit

    keys, heaps = [], []
    with Rig(subject, position(secret, [])) as rig:
        for number, guess in enumerate(guesses):
            typed = " ".join(guess)
            if number % 3 == 1:  # by rows, with a change of mind
                typed = f"r2 r4 {guess[3]} r1 {guess[0]} r3 {guess[2]} r2 6 r2 {guess[1]}"
            keys += [rig.time(key, whole=number < 9) for key in [*typed.split(), "ok"]]
            heaps.append(rig.heap())
    endings = [keys.pop()]
    for whole in (False, True):
        full = with_full_records(position(secret, guesses[:5]), dice)
        with Rig(subject, full, probe=False) as rig:
            rig.press(" ".join(secret))
            endings.append(rig.time("ok", whole=whole))
    par = endings.pop()

    with Rig(subject, position(secret, guesses[:2]), probe=False) as rig:
        times = [(rig.time(step.removesuffix("!"), whole=True), step) for step in MESSAGES.split()]
        messages = [took for took, step in times if step.endswith("!")]

    boots = [boot_ms(subject, state) for state in (None, position(secret, guesses[:9]))]
    resumes = [boot_ms(subject, state) for state in (*map(under_way, UNDER_WAY), riddle())]

    with Rig(subject, position(secret, []), probe=False) as rig:
        start, awake = rig.chip.now, rig.chip.awake_ms
        for guess in [*guesses[:5], secret]:
            for key in [*guess, "ok"]:
                rig.time(key, every_ms=1000)
        share = 100 * (rig.chip.awake_ms - awake) / (rig.chip.now - start)

    return [
        Figure("A key in play, OK included", "ms", keys, 12, FULL_FRAME, usual=3),
        Figure("A key that brings or clears a sentence", "ms", messages, 35, FULL_FRAME),
        Figure("OK that ends a game, with full records too", "ms", endings, 35, FULL_FRAME),
        Figure("Its par, after a save of full records", "ms", [par]),
        Figure("Power on to a solo board", "ms", boots, 350),
        Figure("The same, with full records", "ms", [boot_ms(subject, full)]),
        Figure("Power on into a saved game of another mode", "ms", resumes, 450),
        Figure("Heap in a solo game", "KB", heaps, 64, DRIVER_HEAP),
        Figure("Awake, at one key a second", "%", [share], 1.5, POLLING),
    ]
