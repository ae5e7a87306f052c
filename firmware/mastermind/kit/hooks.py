"""Finds the hooks in an add-on's file, and the slips that would leave one uncalled in silence."""

import sys

from mastermind.play.mode import Mode

# Each hook's arguments. on_new_game hears the news "new game", and so on.
HOOKS = {
    "on_start": "()",
    "on_new_game": "()",
    "on_key": "(key)",
    "on_guess": "(guess, black, white)",
    "on_win": "(guesses)",
    "on_loss": "()",
}


def load(file: str, report: "Callable") -> "list[tuple[str, str, Callable]]":
    """Each hook, after the news that it hears and its file. A slip goes to `report`."""
    stem, _dot, ending = file.partition(".")
    if ending != "py":
        raise ImportError(f"Rename it, with one dot and a small py: {stem.split('/')[-1]}.py")
    with open("/" + file, "rb") as opened:
        source = opened.read()
    __import__(stem.replace("/", "."))
    found = sys.modules[stem.replace("/", ".")].__dict__
    hooks = []
    for name, it in list(found.items()):
        if name in HOOKS:
            hooks.append((name[3:].replace("_", " "), file, it))
        elif isinstance(it, type) and issubclass(it, Mode) and b"class " + name.encode() in source:
            report(TypeError("Move this mode to mastermind/modes/."), name)
        elif looks_like_hook(name) and is_unused_function(name.encode(), source):
            hook = min(sorted(HOOKS), key=lambda hook: difference(name, hook))
            report(NameError(f"{name} is never called. Write def {hook}{HOOKS[hook]}"), name)
    return hooks


def looks_like_hook(name: str) -> bool:
    return name.lower().startswith("on_") or any(difference(name, hook) == 0 for hook in HOOKS)


def difference(name: str, other: str) -> int:
    """How many letters are in only one of the two."""
    return len((set(name.lower()) ^ set(other)) - {"_"})


def is_unused_function(name: bytes, source: bytes) -> bool:
    return b"def " + name in source and source.count(name) == 1
