"""Every other screen: how long each takes to appear, and the heap after seeing them all."""

from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.keys import position
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject

# One visit after another, on one device whose first secret is 3632. A key with ! asks the solver,
# and has the hint's budget. A word with ? must be on screen, to prove that the tour is on track.
TOUR = {
    "Solo, menu and refusals": """
        1 1 ok ?Fill 2 2 5 ?Full r1 1 ok ok ok ?Same menu 2 menu 2 ?Nothing ok menu
        menu 1! ?Hint ok menu 1! 5 menu 3 ?Give 2 menu 2 3 6 3 2 ok ?Won""",
    "Explain": "menu 1 ok ?used ok ok 2 2 1 menu menu pause ok ?1/10",
    "Explain, after ten guesses": """
        1 1 1 1 ok 2 2 2 2 ok 1 1 2 2 ok 1 2 1 2 ok 2 2 1 1 ok 1 1 1 2 ok 2 2 2 1 ok 1 2 2 1 ok
        2 1 1 2 ok 2 1 2 1 ok ?lost menu 1 2 2 2 2 2 2 2 2 2 ok ?10/10 menu menu pause ok ?1/10""",
    "Help and records": "menu 6 1 ?order ok ok 2 ok ok ok 3 menu 4 ok ok ok ok 5 1 menu menu menu",
    "Setup": """
        menu 5 2 1 2 1 2 menu 3 1 2 ok 2 2 3 3 menu 1 3 2 1 ok 3 5 menu 5 1 1
        menu 5 4 ?Self-test r1 1 ok menu menu ?1/10""",
    "Practice": "menu 4 2 ?Practice ok 1 1 1 1 ok ?earned ok ok menu 2 ok",
    "Puzzle": "menu 4 3 1 2 3 4 5 ok 1 1 1 1 ok menu 3 1 ?12345 pause ok ?hints ok",
    "Match": """
        menu 4 4 ok ok 2 2 2 ok ok 1 2 3 4 ok ?Hand ok 1 1 1 1 ok menu menu 1 2 3 4 ok
        pause ok ?Lines ok ok 1 1 1 1 ok ok 1 1 1 1 ok pause ok ?wins""",
    "Phone, as Code Master": """
        menu 4 5 1 1 2 3 4 ok 1 1 2 2 ok ?Say ok ok ok ?breaks ok ok
        menu ok ok 1 2 3 4 ok ok ?Found""",
    "Phone, as Code Cracker": """
        menu 4 5 2 1 1 2 2 ok ok 1 ok 1 1 2 3 ok ok 1 1 1 2 ok ?cannot ok 3 ok ?fits
        2 menu 1 ok 1 2 ok ok ok menu ok ok 2 menu menu menu menu 3 1 ?lost""",
    "Crack mine": """
        menu 4 6 ok! ?Score ok ok! ok ok! ok ok! ?fits 2 3 6 3 2 ok ?wrong ok ok! menu 2!
        menu 4 1 1 pause ok ?1/10""",
}


def visit(rig: Rig, steps: str) -> list[tuple[float, str]]:
    """The time that each key took, with the screen that it brought."""
    times = []
    for step in steps.split():
        if step == "pause":
            rig.wait(1000)
        elif step.startswith("?"):
            assert step[1:] in rig.screen, f"the tour expected {step[1:]} on\n{rig.screen}"
        else:
            took = rig.time(step.removesuffix("!"), every_ms=100)
            if not step.endswith("!"):
                times.append((took, rig.screen.words))
    return times


def measure(subject: Subject, seed: int) -> list[Figure]:
    figures, heaps = [], []
    with Rig(subject, position("3632", []), seed=seed) as rig:
        for name, steps in TOUR.items():
            times = visit(rig, steps)
            figures.append(Figure(name, "ms", [took for took, _ in times], 50, note=max(times)[1]))
            heaps.append(rig.heap())
    return [*figures, Figure("Heap after visiting every feature", "KB", heaps, 40)]
