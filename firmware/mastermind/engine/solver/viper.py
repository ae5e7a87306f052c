"""Stand-ins for the names that MicroPython's viper compiler knows. A board never imports this.

Viper does not check an index. Python does, so the desktop's tests catch what a board would not.
"""


class micropython:
    @staticmethod
    def viper(function):  # noqa: ANN001, ANN205
        return function


def pointer(kind):  # noqa: ANN001, ANN201
    """Viper's pointers serve both as annotations and as functions that cast a buffer."""
    return lambda buffer: memoryview(buffer).cast("B").cast(kind)


ptr8, ptr16, ptr32 = pointer("B"), pointer("H"), pointer("i")


def const(value: int) -> int:
    return value
