"""The program that a pupil's player runs inside: `python player_host.py FILE`.

It answers once when the file has loaded, and then once for each history that it is sent, each
as a line of JSON. Whatever the player prints goes to stderr, so it cannot garble an answer.
"""

import json
import os
import reprlib
import sys
import traceback
from pathlib import Path
from types import ModuleType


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
    detail = " ".join(detail.split())[:200]
    return {"failure": f"raised {type(error).__name__}{where}" + (f" ({detail})" if detail else "")}


def main(path: Path) -> None:
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(message: dict[str, object] | dict[str, str]) -> None:
        print(json.dumps(message), file=answers, flush=True)

    # Last on the path, so that a file called random.py or mastermind.py hides nothing.
    sys.path.append(str(path.parent))
    sys.argv = [str(path)]
    player = sys.modules["__player__"] = ModuleType("__player__")
    player.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(player))
        if not callable(getattr(player, "next_guess", None)):
            answer({"failure": "has no function called next_guess(history)"})
            return
        answer({})
        for question in questions:
            guess = player.next_guess([tuple(line) for line in json.loads(question)])
            answer(
                {"guess": guess if isinstance(guess, str) else None, "shown": reprlib.repr(guess)}
            )
    except BaseException as error:
        answer(describe(error, path))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
