"""What a pupil's player runs inside. As a program: `python player_host.py FILE [SEED]`.

The program answers once when the file has loaded, and then once for each history that it is sent,
each as a line of JSON. Whatever the player prints goes to stderr, so it cannot garble an answer.
"""

import json
import os
import random
import re
import reprlib
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

Answer = dict[str, Any]
NOT_UTF8 = re.compile("null bytes|'utf-8' codec|Non-UTF-8")  # in Python's own messages
MOST_MEMORY = 2**31  # bytes, so that a list that grows for ever cannot stall the computer


def describe(error: BaseException, path: Path) -> dict[str, str]:
    """What went wrong, and the last line of the player's file that had a part in it."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines, detail = [error.lineno], error.msg
    where = f" on line {lines[-1]}" if lines and lines[-1] else ""
    if isinstance(error, SystemExit):
        return {"failure": f"called exit(){where}"}
    if NOT_UTF8.search(detail):
        what = f"uses a file{where} that is" if frames[-1].filename != __file__ else "is"
        return {"failure": f"{what} not UTF-8 text", "cure": "Save it as UTF-8."}
    if helper := hidden_helper(error, path):
        return {
            "failure": f"got Python's own {helper.stem}{where}, and not the file {helper.name}",
            "cure": f"Rename that file, as in my_{helper.name}.",
        }
    if isinstance(error, EOFError) and "reading a line" in detail:
        return {
            "failure": f"called input(){where}",
            "cure": "Nobody is there to type, so take that out: next_guess finds the key pegs "
            "in its history, and returns its guess.",
        }
    if isinstance(error, UnboundLocalError) and (name := re.search(r"'(\w+)'", detail)):
        return {
            "failure": f"used {name[1]}{where} before giving it a value",
            "cure": "Check its spelling wherever you set it. If you set it outside the function, "
            f"give the function this first line: global {name[1]}",
        }
    detail = " ".join(detail.split())[:200]
    return {"failure": f"raised {type(error).__name__}{where}" + (f" ({detail})" if detail else "")}


def hidden_helper(error: BaseException, path: Path) -> Path | None:
    """A file beside the player that it could not use, because another module has that name."""
    name = error.name if isinstance(error, ImportError) else None
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        name = error.obj.__name__
    helper = path.with_name(f"{name}.py")
    imported = getattr(sys.modules.get(name or ""), "__file__", None)
    return helper if helper.is_file() and str(helper) not in (imported, str(path)) else None


class Host:
    """Runs a player in this process. Whatever goes wrong comes back as an answer's "failure"."""

    def __init__(self, path: Path, seed: int | None = None) -> None:
        self.path, self.seed = path, seed
        self.player = sys.modules["__player__"] = ModuleType("__player__")
        self.player.__file__ = str(path)

    def load(self) -> Answer:
        random.seed(self.seed)
        try:
            exec(compile(self.path.read_bytes(), self.path, "exec"), vars(self.player))
        except BaseException as error:
            return describe(error, self.path)
        if not callable(getattr(self.player, "next_guess", None)):
            return {"failure": "has no function called next_guess(history)"}
        return {}

    def ask(self, history: Sequence[Sequence[object]]) -> Answer:
        try:
            guess = self.player.next_guess([tuple(line) for line in history])
            return {
                "guess": guess if isinstance(guess, str) else None,
                "shown": reprlib.repr(guess),
            }
        except BaseException as error:
            return describe(error, self.path)


def main(path: Path, seed: int | None) -> None:
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

    os.environ["HOME"] = os.environ["USERPROFILE"] = str(path.parent)
    # Last on the path, so that one pupil's random.py or mastermind.py cannot break the others.
    sys.path.append(str(path.parent))
    sys.argv = [str(path)]
    host = Host(path, seed)
    print(json.dumps(host.load()), file=answers, flush=True)
    for question in questions:
        print(json.dumps(host.ask(json.loads(question))), file=answers, flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None)
