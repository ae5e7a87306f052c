"""Turns what a player does into a script for `mastermind run`."""

from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import IO

from mastermind_sim.device import GAP_MS, HOLD_MS, KEYS, TAP_MS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.script import perform

SHORTEST_HOLD_MS = 600


class Recording:
    """Play on a factory-fresh device with a known secret, which is all that `run` can repeat.

    `make_device` makes such a device, and so do `mastermind run`'s `options`.
    """

    def __init__(self, make_device: Callable[..., Device], options: str) -> None:
        self.make_device = make_device
        self.options = options
        self.moves: list[tuple[str, float]] = []  # each step, and the device's time when it began
        self.held: dict[str, int] = {}  # for each key that is down, its place in `moves`

    def add(self, step: str, now: float) -> None:
        self.moves.append((step, now))

    def set_key(self, key: str, down: bool, now: float) -> None:
        if down:
            self.held[key] = len(self.moves)
            self.add(key, now)
        elif (at := self.held.pop(key, None)) is not None:
            _, began = self.moves[at]
            self.moves[at] = f"hold={key}" if now - began >= SHORTEST_HOLD_MS else key, began

    def write(self, file: IO[bytes], now: float) -> None:
        steps = self.without_idle_waits(self.timed_steps(now))
        lines = [
            f"# Replay with: mastermind run {self.options} --script {Path(file.name).name}",
            "# These options fix the first game's code. Later games draw their own.",
        ]
        for is_wait, group in groupby(steps, key=lambda step: step.startswith("wait")):
            words = " ".join(group)
            lines += [words] if is_wait else words.replace("ok ", "ok\n").splitlines()
        file.writelines(f"{line}\n".encode() for line in lines)

    def timed_steps(self, end: float) -> list[str]:
        """The moves, with the waits that make a replay keep pace with them."""
        steps, replayed = [], 0
        for step, began in [*self.moves, ("", end)]:
            if (pause := int(began) - replayed) > 0:
                steps.append(f"wait={pause}")
                replayed += pause
            steps.append(step)
            if step != "cycle":
                replayed += (TAP_MS if step in KEYS else HOLD_MS) + GAP_MS
        return steps[:-1]

    def without_idle_waits(self, steps: list[str]) -> list[str]:
        """Only the firmware knows which waits matter, so this asks it: all, then by halves."""

        def drop(waits: list[int]) -> None:
            if self.screens(step for at, step in kept.items() if at not in waits) == wanted:
                for at in waits:
                    del kept[at]
            elif half := len(waits) // 2:
                drop(waits[:half])
                drop(waits[half:])

        kept = dict(enumerate(steps))
        try:
            wanted = self.screens(steps)
            drop([at for at, step in kept.items() if step.startswith("wait")])
        except Problem:
            return steps  # a maker's firmware that cannot run just now
        return list(kept.values())

    def screens(self, steps: Iterable[str]) -> list[list[bytes]]:
        """What a replay shows after each move, and at the end."""
        seen = []
        with self.make_device(pico=False, seed=0) as device:
            for step in steps:
                perform(device, [step])
                if not step.startswith("wait"):
                    seen.append(device.panel.pages())
            return [*seen, device.panel.pages()]
