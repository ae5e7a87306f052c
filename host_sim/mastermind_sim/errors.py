"""The one kind of failure that users are shown."""


class Problem(Exception):
    """Something the user can put right. The message names the cause and the cure."""
