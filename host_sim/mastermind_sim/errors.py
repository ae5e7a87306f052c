"""The failures that users are shown."""


class Problem(Exception):
    """Something the user can put right. The message names the cause and the cure."""


class EndlessLoop(Exception):
    """Raised inside a program that has stopped getting anywhere."""

    __module__ = "builtins"  # so that a traceback gives the bare name, which fits on the panel
