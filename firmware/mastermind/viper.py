"""Stand-ins for the names that MicroPython's viper compiler knows. A board never imports this.

Viper does not check an index. Python does, so the desktop's tests catch what a board would not.
"""


class micropython:
    @staticmethod
    def viper(function):  # noqa: ANN001, ANN205
        return function


def pointer(kind):  # noqa: ANN001, ANN201
    """Viper's pointers serve both as annotations and as functions that cast a buffer."""
    return lambda it: it if type(it) is memoryview else memoryview(it).cast("B").cast(kind)


ptr8, ptr16, ptr32 = pointer("B"), pointer("H"), pointer("i")


class uint:
    """A ptr32 as an address, to which a number of bytes can be added."""

    def __init__(self, words: memoryview) -> None:
        self.words = words

    def __add__(self, size: int) -> memoryview:
        return self.words[size // 4 :]


def const(value: int) -> int:
    return value
