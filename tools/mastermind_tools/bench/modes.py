"""The solver in the other modes, each reached through the menu, which costs the most heap."""

from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.hints import AWKWARD, KNUTH, KNUTH_HEAP
from mastermind_tools.bench.keys import position
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

# The keys that start each mode that has hints, and those that follow each guess.
HINTED = {
    "practice": ("menu 4 2 ok", ["ok ok ok"] * 3 + ["ok ok"] * 6),
    "a puzzle": ("menu 4 3 1 2 3 4 5 ok", ["ok"] * 9),
    "Code Cracker": ("menu 4 5 2", ["ok ok ok ok"] * 9),
}
ASK_AFTER = (2, 7, 9)  # the seventh line is the last after which the book is opened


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


def measure(subject: Subject, seed: int) -> list[Figure]:
    results = {f"hint in {name}": hints(subject, seed, *keys) for name, keys in HINTED.items()}
    results["guess in crack mine"] = crack_mine(subject)
    figures = []
    for what, (times, heaps) in results.items():
        figures.append(Figure(f"A {what}", "ms", times, 200, KNUTH))
        figures.append(Figure(f"Heap during a {what}", "KB", heaps, None, KNUTH_HEAP))
    return figures
