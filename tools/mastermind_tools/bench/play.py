"""Measures play: keys, screens, power-on, heap and time awake."""

import random

from mastermind.engine.game import Game
from mastermind.engine.records import RECENT
from mastermind.engine.rules import CLASSIC, PRESETS, Rules
from mastermind.save import State
from mastermind_sim import disk
from mastermind_sim.script import parse, perform
from mastermind_tools.bench.rig import Figure, Rig, Subject
from mastermind_tools.proofreading import SNAPSHOTS, TEN_KEYS, lines_of

# What each mode remembers of a game that is under way.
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
    "riddle": {"number": 801},
}
# The keys with ! bring or clear a refusal or a hint.
MESSAGES = "1 ok! 2! 3 4 5! r1! menu 2 ok! ok! 6! menu 2 menu 1 r2! menu 1 5! menu 1 ok!"
SOLVER = "# solver"  # marks a line of a snapshot whose keys wait for it
SETTLING, GAMES = 4, 30
FRAME_PIN = 20  # it changes at each frame
BALL = b"""
from machine import Pin
from mastermind import kit

mark, x = Pin(%d, Pin.OUT), 0

def paint(pixels):
    global x
    x = (x + 3) %% 128
    pixels.fill(0)
    pixels.ellipse(x, 32, 6, 6, 1, True)
    mark.toggle()

def on_key(key):
    if key == "r1":
        kit.draw(paint, every_ms=1)
"""


def position(secret: str, guesses: list[str], mode: str = "solo", rules: Rules = CLASSIC) -> State:
    state = State()
    state.game, state.has_won = Game(rules, mode, counts=mode == "solo"), True
    state.game.hide(secret)
    for guess in guesses:
        state.game.play(guess)
    return state


def under_way(mode: str) -> State:
    state = position("", [], mode) if mode == "riddle" else position("3632", ["1123", "4455"], mode)
    state.game.memory.update(UNDER_WAY[mode])
    if "waiting" in UNDER_WAY[mode]:
        state.game.hide("")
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


def measure_keys(subject: Subject, seed: int) -> list[Figure]:
    """A solo game: its keys, its power-on, its heap and its share of time awake."""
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
    full = with_full_records(position(secret, guesses[:5]), dice)
    with Rig(subject, full, probe=False) as rig:
        rig.press(" ".join(secret))
        endings.append(rig.time("ok"))
    with Rig(subject, position(secret, guesses[:2]), probe=False) as rig:
        times = [(rig.time(step.removesuffix("!"), whole=True), step) for step in MESSAGES.split()]
        messages = [took for took, step in times if step.endswith("!")]

    boots = [boot_ms(subject, state) for state in (None, position(secret, guesses[:9]))]
    resumes = [boot_ms(subject, under_way(mode)) for mode in UNDER_WAY]

    with Rig(subject, position(secret, []), probe=False) as rig:
        start, awake = rig.chip.now, rig.chip.awake_ms
        for guess in [*guesses[:5], secret]:
            for key in [*guess, "ok"]:
                rig.time(key, every_ms=1000)
        share = 100 * (rig.chip.awake_ms - awake) / (rig.chip.now - start)

    return [
        Figure("A key in play, OK included", "ms", keys, 12, usual=3),
        Figure("A key that brings or clears a sentence", "ms", messages, 35),
        Figure("OK that ends a game, with full records too", "ms", endings, 35),
        Figure("Power on to a solo board", "ms", boots, 350),
        Figure("The same, with full records", "ms", [boot_ms(subject, full)]),
        Figure("Power on into a saved game of another mode", "ms", resumes, 450),
        Figure("Heap in a solo game", "KB", heaps, 64),
        Figure("Awake, at one key a second", "%", [share], 1.5),
    ]


def measure_screens(subject: Subject, seed: int) -> list[Figure]:
    """How long every other screen takes to appear, on the tour that the snapshots make."""
    again, first, solver = [], [], []  # each holds times, and the screens that took them
    for snapshot in SNAPSHOTS:
        if snapshot.stem == TEN_KEYS:
            continue
        state = position("3632", [])
        state.has_won = state.game.counts = False
        with Rig(subject, state, seed=0) as rig:
            for line in lines_of(snapshot):
                for step in parse(line):
                    if step not in rig.keys:
                        perform(rig, [step])
                        continue
                    loaded = rig.modules()
                    took = rig.time(step, every_ms=100)
                    kind = solver if SOLVER in line else first if rig.modules() != loaded else again
                    kind.append((took, f"{snapshot.stem}: {rig.screen.words}"))

    def figure(what: str, times: list[tuple[float, str]], budget: int) -> Figure:
        worst, screen = max(times)
        what += f" ({screen})" if worst > budget else ""
        return Figure(what, "ms", [it for it, _ in times], budget)

    return [
        figure("Any other key", again, 35),
        figure("The first time that a feature is opened", first, 150),
        figure("A key that waits for the solver, on any board", solver, 500),
    ]


def measure_games(subject: Subject, seed: int) -> list[Figure]:
    """Whether the heap stays flat from one game to the next."""
    heaps = []
    with Rig(subject, seed=seed) as rig:
        for _ in range(SETTLING + GAMES):
            rig.press("1 1 2 2 ok")
            if "Won" not in rig.screen:
                rig.press("menu 1 menu 3 1")  # takes a hint, and gives up
            rig.wait(1000)
            rig.press("ok")
            heaps.append(rig.heap())
    heaps = heaps[SETTLING:]  # the first games teach MicroPython names that it keeps for good
    half = GAMES // 2
    growth = max(heaps[half:]) - max(heaps[:half])
    return [
        Figure(f"Heap between games, over {GAMES} with hints", "KB", heaps),
        Figure("Growth from the first half to the second", "KB", [growth], 0.25),
    ]


def measure_makers(subject: Subject, seed: int) -> list[Figure]:
    """An add-on that draws a small moving ball, as fast as it can."""
    image = bytearray(subject.disk)
    disk.write_all(disk.mount(image), {"addons/ball.py": BALL % FRAME_PIN})
    state = with_full_records(position("3632", []), random.Random(seed))
    with Rig(Subject(subject.firmware, bytes(image)), state) as rig:
        keys = [rig.time(key) for key in "123"]
        heap = rig.heap()
        rig.down("r1")
        rig.advance(1500)
        starts = [at for at, _level in rig.edges(FRAME_PIN)][2:]
    # The garbage collector delays a frame now and then, so each sample is the mean of ten.
    frames = [(late - early) / 10 for early, late in zip(starts, starts[10:], strict=False)]
    return [
        Figure("A frame of kit.draw, with one small thing moving", "ms", frames, 33.3),
        Figure("A key in play, with an add-on", "ms", keys, 12),
        Figure("Heap with an add-on, and full records", "KB", [heap]),
    ]
