"""An I2C part of a tester's own, as the bus sees it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Protocol


class Part(Protocol):
    def read(self, count: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> object: ...


class Attached:
    """Takes a transfer byte by byte, as a `Panel` does, and hands it to the part whole."""

    plugged_in = True

    def __init__(self, part: Part) -> None:
        self.part = part
        self.written = bytearray()
        self.bytes_read = 0

    def write(self, data: Sequence[int]) -> None:
        self.written += bytes(data)

    def read(self, count: int) -> bytes:
        """Past the end of what the part gives, nothing pulls the line low."""
        return bytes(self.part.read(count))[:count].ljust(count, b"\xff")

    def status(self) -> int:
        """The next byte. How many are wanted is known only at the end, so a copy is asked."""
        self.bytes_read += 1
        return Attached(deepcopy(self.part)).read(self.bytes_read)[-1]

    def end(self) -> None:
        written, self.written = bytes(self.written), bytearray()
        count, self.bytes_read = self.bytes_read, 0
        if written:
            self.part.write(written)
        if count:
            self.part.read(count)
