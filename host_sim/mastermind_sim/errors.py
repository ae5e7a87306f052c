"""The one kind of failure that users are shown."""

from typing import Any


class Problem(Exception):
    """Something the user can put right. The message names the cause and the cure."""


def is_problem(failure: Any) -> bool:
    """As a module's `__tracebackhide__`, keeps its lines out of pytest's report of a Problem."""
    return failure.errisinstance(Problem)


class EndlessLoop(Exception):
    """Raised inside a program that has stopped getting anywhere."""

    __module__ = "builtins"  # so that a traceback gives the bare name, which fits on the panel
