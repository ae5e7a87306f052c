"""A solo game: its keys, its power-on, its heap and its share of time awake."""

import random

from mastermind.engine.game import Game, State
from mastermind.engine.rules import CLASSIC, score
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

MODES = ("practice", "puzzle", "match", "master", "cracker", "crack_mine")
FULL_FRAME, DRIVER_HEAP, POLLING = "Full-frame driver, a key", "Its heap", "Its polling loop, awake"
# The keys with ! bring or clear a whole message, and are timed as screen changes.
REFUSALS = "1 ok! 2! 3 4 5! r1! menu 2 ok ok! 6! menu 2"
AFTER_HINTS = "menu 1 r2! menu 1 5! menu 1 ok!"


def position(secret: str, guesses: list[str]) -> State:
    state = State()
    state.game.secret = secret
    state.game.lines = [(guess, *score(secret, guess)) for guess in guesses]
    return state


def under_way(mode: str) -> State:
    """A game of this mode, two lines in."""
    state = position("3632", ["1123", "4455"])
    game = Game(CLASSIC, mode)
    game.lines = state.game.lines
    game.secret = "" if mode in ("cracker", "crack_mine") else state.game.secret
    game.notes = {"puzzle": [12345], "match": [2, 0, 0, 0, 0, 1], "crack_mine": [3632]}.get(
        mode, []
    )
    state.game = game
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

    keys, oks, heaps = [], [], []
    with Rig(subject, position(secret, [])) as rig:
        for number, guess in enumerate(guesses):
            typed = " ".join(guess)
            if number % 3 == 1:  # by rows, with a change of mind
                typed = f"r2 r4 {guess[3]} r1 {guess[0]} r3 {guess[2]} r2 6 r2 {guess[1]}"
            elif number % 3 == 2:  # over a copy
                rig.time("ok")
            keys += [rig.time(key) for key in typed.split()]
            oks.append(rig.time("ok"))
            heaps.append(rig.heap())
    ending = oks.pop()

    messages = []
    with Rig(subject, position(secret, guesses[:2]), probe=False) as rig:
        for steps in (REFUSALS, AFTER_HINTS):
            times = [(rig.time(step.removesuffix("!")), step) for step in steps.split()]
            messages.append([took for took, step in times if step.endswith("!")])
    refusals, after_hints = messages

    boots = [boot_ms(subject, state) for state in (None, position(secret, guesses[:9]))]
    stuck = under_way("crack_mine")
    stuck.game.lines, stuck.game.notes = [(guess, 0, 0) for guess in ("1123", "4455", "6666")], []
    resumes = [boot_ms(subject, state) for state in (*map(under_way, MODES), stuck)]

    with Rig(subject, position(secret, []), probe=False) as rig:
        start, awake = rig.chip.now, rig.chip.awake_ms
        for guess in [*guesses[:5], secret]:
            for key in [*guess, "ok"]:
                rig.time(key, every_ms=1000)
        share = 100 * (rig.chip.awake_ms - awake) / (rig.chip.now - start)

    return [
        Figure("Row or peg key", "ms", keys, 4, FULL_FRAME),
        Figure("OK to key pegs", "ms", oks, 8, FULL_FRAME),
        Figure("OK that ends a game", "ms", [ending], 50),
        Figure("A key that brings or clears a refusal", "ms", refusals, 50),
        Figure("The key that clears a hint's words", "ms", after_hints, 50),
        Figure("Power on to playable board", "ms", boots, 250),
        Figure("Power on into a saved game of another mode", "ms", resumes, 250),
        Figure("Heap in a solo game", "KB", heaps, 16, DRIVER_HEAP),
        Figure("Awake, at one key a second", "%", [share], 1, POLLING),
    ]
