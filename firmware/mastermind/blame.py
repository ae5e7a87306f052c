"""Says where an exception came from, briefly enough for the screen."""

import io
import sys

# These only object to what they were given, so the mistake is in the file that called them.
MESSENGERS = ("mastermind/kit", "mastermind/words", "mastermind/addons", "save/memory")
MESSENGERS += ("engine/game", "engine/rules", "drivers/buzzer", "drivers/drawing", "ui/canvas")


def traceback_of(error: BaseException) -> str:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore
    return text.getvalue()  # type: ignore


def describe(traceback: str) -> str:
    """Such as "rules.py line 12 ZeroDivisionError: division by zero"."""
    place, message = "", ""
    for line in traceback.strip().split("\n"):
        if line.startswith('  File "'):
            message = ""
            _, path, rest = line.replace("\\", "/").split('"', 2)
            if not any(path.rpartition(".")[0].endswith(name) for name in MESSENGERS):
                place = path.split("/")[-1].replace(".mpy", ".py") + "".join(rest.split(",")[1:2])
        elif message or not line.startswith(" "):
            message += " " + line
    sentence = message.partition(": ")[2]
    if sentence.partition(": ")[0].endswith(".py") and message.startswith(" ValueError"):
        return sentence  # which names the file itself, as in "config.py: OK_KEY is missing."
    return (place + message).strip()
