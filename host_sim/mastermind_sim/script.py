"""Steps, as `mastermind run` takes them and the window records them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from mastermind_sim.device import ALIASES, EXTRA_KEYS, KEYS, Device
from mastermind_sim.errors import Problem
from mastermind_sim.text_file import read_text

MAX_WAIT_MS = 30 * 24 * 3_600_000
MAX_SCRIPT_KB = 1000
STEPS = "a key (r1 to r5, 1 to 8, ok, menu), choose=NAME, hold=KEY, wait=MS, cycle or show"


def parse(text: str, where: str = "") -> list[str]:
    """The steps in a line, checked and spelled in the one way. `#` starts a comment."""
    text = "=".join(part.strip() for part in text.partition("#")[0].lower().split("="))
    steps = []
    for word in re.findall(r"""(?:wait=\d+(?:[,.]\d+)+|="[^"]*"|='[^']*'|[^\s,;])+""", text):
        name, equals, value = word.partition("=")
        if not equals and ALIASES.get(name, name) in (*KEYS, *EXTRA_KEYS, "cycle", "show"):
            steps.append(ALIASES.get(name, name))
        elif name == "hold" and ALIASES.get(value, value) in KEYS:
            steps.append(f"hold={ALIASES.get(value, value)}")
        elif name == "wait" and re.fullmatch(r"[0-9]{1,10}", value) and int(value) <= MAX_WAIT_MS:
            steps.append(f"wait={int(value)}")
        elif name == "choose" and value.strip("\"' "):
            steps.append("choose=" + value.strip("\"' "))
        elif word.isalpha() and steps and steps[-1].startswith("choose="):
            steps[-1] += f" {word}"  # the rest of a name, as in choose=New game
        elif name == "wait":
            raise Problem(
                f"{where}'{word[:40]}' is not a step. "
                "Give a wait in whole milliseconds, up to 30 days, such as wait=1500."
            )
        elif re.fullmatch(r"[1-8]{2,5}", word):
            raise Problem(
                f"{where}'{word}' is not a step. Press one key at a time: {' '.join(word)}."
            )
        else:
            raise Problem(f"{where}{word[:40]!r} is not a step. Use {STEPS}.")
    return steps


def read_script(path: Path) -> list[str]:
    with path.open("rb") as file:
        lines = read_text(file, str(path), MAX_SCRIPT_KB).splitlines()
    return [
        step
        for number, line in enumerate(lines, 1)
        for step in parse(line, f"{path}, line {number}: ")
    ]


def perform(device: Device, steps: Iterable[str], show: Callable[[], object] = lambda: 0) -> None:
    for step in steps:
        match step.split("=", 1):
            case ["choose", name]:
                device.choose(name)
            case ["hold", key]:
                device.hold(key)
            case ["wait", ms]:
                device.wait(int(ms))
            case ["cycle"]:
                device.cycle()
            case ["show"]:
                show()
            case _:
                device.press(step)
