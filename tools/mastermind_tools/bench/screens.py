"""Every other screen: how long each takes to appear, on the tour that the snapshots make."""

from mastermind_sim.script import parse, perform
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.keys import position
from mastermind_tools.bench.rig import Rig
from mastermind_tools.bench.subject import Subject
from mastermind_tools.proofreading import SNAPSHOTS, TEN_KEYS, lines_of

SOLVER = "# solver"  # marks a line of a snapshot whose keys wait for it


def measure(subject: Subject, seed: int) -> list[Figure]:
    times: dict[str, list[tuple[float, str]]] = {"again": [], "first": [], "solver": []}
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
                    kind = (
                        "solver" if SOLVER in line else "first" if rig.modules() != loaded else ""
                    )
                    times[kind or "again"].append((took, f"{snapshot.stem}: {rig.screen.words}"))

    def figure(what: str, kind: str, budget: int) -> Figure:
        return Figure(what, "ms", [it for it, _ in times[kind]], budget, note=max(times[kind])[1])

    return [
        figure("Any other key", "again", 35),
        figure("The first time that a feature is opened", "first", 150),
        figure("A key that waits for the solver, on any board", "solver", 500),
    ]
