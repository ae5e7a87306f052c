"""The commands, each timed from start to exit on this machine."""

import os
import subprocess
import sys
import tempfile
import timeit
from functools import partial

from mastermind_sim.runtime import find_runtime
from mastermind_tools.bench.rig import Figure, Subject

# Each command line, and its budget in seconds.
COMMANDS = {
    "run --secret 3632 1 1 2 2 ok 3 6 3 2 ok": 0.3,
    "run --data saves 1 1 2 2 ok menu 1": 0.3,
    "hint 1122=1,0 1344=0,1": 0.3,
    "hint 1111=1,0 2222=1,0": 0.3,
    "hint --rules expert 12345=0,2": 0.5,
    "review 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0": None,
    "strategy": 5,
    "strategy --rules expert": 60,
    "strategy --opening 4456": 5,
    "puzzles": None,
    "sheet -o sheet.pdf": None,
    "riddles --all --plain": None,
    "riddles -o riddles.pdf": None,
    "pack -o pack": None,
    "build board": None,
    "image -o game.uf2": None,
}


def measure(subject: Subject, seed: int) -> list[Figure]:
    environment = os.environ | {"MASTERMIND_RUNTIME": str(find_runtime())}  # no download is timed
    run = partial(subprocess.run, env=environment, check=True, capture_output=True)
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for command, budget in COMMANDS.items():
            words = [sys.executable, "-m", "mastermind_tools", *command.split()]
            times = timeit.repeat(partial(run, words, cwd=folder), number=1, repeat=3)
            figures.append(Figure(command, "s", times, budget))
    return figures
