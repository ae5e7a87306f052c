"""Finds the lines to mark in the editor."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from mastermind_sim.firmware import portability
from mastermind_sim.firmware.portability import Mistake
from mastermind_web.originals import COPIES, Files, bytes_of


@lru_cache(maxsize=200)
def found_by_reading(name: str, text: str) -> list[Mistake]:
    copy, _, inside = name.partition("/")
    if copy in COPIES and not portability.NOT_CHECKED.fullmatch(inside):
        return portability.mistakes(name, bytes_of(text))
    try:
        return [Mistake(name, *found) for found in never_run(ast.parse(bytes_of(text)))]
    except SyntaxError as error:
        return [Mistake(name, error.lineno or 1, f"{type(error).__name__}: {error.msg}")]


def never_run(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Functions that pytest would pass over in silence."""
    functions = [it for it in tree.body if isinstance(it, ast.FunctionDef)]
    last = {it.name: it for it in functions}
    used = {it.id for it in ast.walk(tree) if isinstance(it, ast.Name)}
    for it in functions:
        is_test = any(argument.arg in ("device", "make_device") for argument in it.args.args)
        if last[it.name] is not it:
            yield it.lineno, f"This never runs, as line {last[it.name].lineno} has the same name."
        elif is_test and not (it.name.startswith("test") or it.name in used or it.decorator_list):
            yield it.lineno, "This never runs. A test's name must start with test_."


def mistakes_in(work: Files, printed: str) -> list[Mistake]:
    """What can be seen in the pupil's files, and the last error that the game has printed."""
    sources = [name for name in work if name.endswith(".py")]
    found = [it for name in sources for it in found_by_reading(name, work[name])]
    _, raised, traceback = printed.rpartition("Traceback (most recent call last):\n")
    places = re.findall(r'File "([^"]+)", line (\d+)', traceback)
    message = re.search(r"^\S.*", traceback, re.M)
    theirs = [place for place in places if place[0] in work]  # the error may come from deeper in
    if raised and theirs and message:
        name, line = theirs[-1]
        if all(it[:2] != (name, int(line)) for it in found):
            found.append(Mistake(name, int(line), message[0]))
    return found
