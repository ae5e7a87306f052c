"""Says where an exception came from, briefly enough for the screen."""

import io
import sys

# These only object to what they were given, so the mistake is in the file that called them.
MESSENGERS = ("mastermind/kit/", "mastermind/words.", "save/memory.", "drivers/buzzer.")
MESSENGERS += ("drivers/drawing.", "ui/__init__.")
# These object with a ValueError. Any other error is their own, since pupils edit them.
ENGINE = ("engine/game.", "engine/rules.")


def traceback_of(error: BaseException, suspect: str = "", *clues: str) -> str:
    """A maker's file can be at fault with none of its lines running, as when a hook has too few
    arguments. Such a `suspect` is added, at the line that the message or else a clue points to.
    """
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore
    lines = text.getvalue().split("\n")  # type: ignore
    if not lines[0].startswith("Traceback"):  # the error was made, but never raised
        lines.insert(0, "Traceback (most recent call last):")
    name = suspect.split("/")[-1][:-2]  # without its py, which may have become mpy
    if name and not any(name + 'py"' in line or name + 'mpy"' in line for line in lines):
        last_frame = max([at for at, line in enumerate(lines) if line.startswith("  ")] or [0])
        number = line_in(suspect, clues_in(str(error)) + list(clues))
        lines.insert(last_frame + 1, f'  File "{suspect}"' + (f", line {number}" if number else ""))
    return "\n".join(lines)


def clues_in(message: str) -> list[str]:
    """The names in a message: a SETTING, an 'entry' or a function()."""
    clues = []
    for word in message.replace(",", "").replace(".", " ").split():
        if word.endswith("()"):
            clues.append("def " + word[:-1])
        elif word.isupper() and len(word) > 4:
            clues.append(word)
        elif word[0] == word[-1] == "'":
            clues += [word, word.replace("'", '"')]
    return clues


def line_in(path: str, clues: list[str]) -> int:
    """The last line with the first clue that any line has. 0 if there is none."""
    try:
        with open("/" + path, "rb") as file:
            lines = [line.split(b"#")[0] for line in file]
    except OSError:  # a mode is on a board only in its compiled form
        return 0
    for clue in clues:
        if numbers := [number for number, line in enumerate(lines, 1) if clue.encode() in line]:
            return numbers[-1]
    return 0


def describe(traceback: str) -> str:
    """Such as "rules.py line 12 ZeroDivisionError: division by zero"."""
    place = addon = message = ""
    messengers = MESSENGERS + (ENGINE if "\nValueError" in traceback else ())
    for line in traceback.strip().split("\n"):
        if line.startswith('  File "'):
            message = ""
            _, path, rest = line.replace("\\", "/").split('"', 2)
            folders = path.split("/")
            here = folders.pop().replace(".mpy", ".py") + "".join(rest.split(",")[1:2])
            if folders[-1:] == ["addons"]:
                place = addon = here
            elif addon and "mastermind" not in folders[-3:]:  # a library that it has called
                place = addon + ", in " + here
            elif not addon and not any(name in path for name in messengers):
                place = here
        elif message or not line.startswith(" "):
            message += " " + line
    file, _, sentence = message.partition(": ")[2].partition(": ")
    if file.endswith(".py") and message.startswith(" ValueError"):  # it names the file itself
        return (place if place.startswith(file) else file) + ": " + sentence
    return (place + message).strip()
