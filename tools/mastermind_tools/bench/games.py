"""Whether the heap stays flat from one game to the next."""

from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

SETTLING, GAMES = 4, 30


def play_one(rig: Rig) -> None:
    """A guess and a hint, and then gives up and starts afresh."""
    rig.press("1 1 2 2 ok")
    if "Won" not in rig.screen:
        rig.press("menu 1 menu 3 1")
    rig.wait(1000)
    rig.press("ok")


def measure(subject: Subject, seed: int) -> list[Figure]:
    heaps = []
    with Rig(subject, seed=seed) as rig:
        for _ in range(SETTLING + GAMES):
            play_one(rig)
            heaps.append(rig.heap())
    heaps = heaps[SETTLING:]  # the first games teach MicroPython names that it keeps for good
    half = GAMES // 2
    growth = max(heaps[half:]) - max(heaps[:half])
    return [
        Figure(f"Heap between games, over {GAMES} with hints", "KB", heaps),
        Figure("Growth from the first half to the second", "KB", [growth], 0.25),
    ]
