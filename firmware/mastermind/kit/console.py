"""Watches what is printed. That is the only sign of a mistake in a pin's or a timer's callback."""

import io
import os

KEPT = 600  # bytes, which is enough for a traceback


class Console(io.IOBase):  # type: ignore
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.printed = b""
        self.seen: set[str] = set()
        self.other: Any = os.dupterm(self)  # type: ignore  # a terminal from boot.py carries on

    def write(self, data: bytes) -> int:
        if self.other:
            self.other.write(data)
        try:
            self.printed = (self.printed + data)[-KEPT:]
            self.hardware.work_pending |= b"Traceback" in self.printed
        except MemoryError:  # in a hard interrupt, where no object can be made
            pass
        return len(data)

    def readinto(self, buffer: bytearray) -> int | None:
        return self.other and self.other.readinto(buffer)

    def ioctl(self, _request: int, _argument: int) -> int:
        return 0

    def new_traceback(self) -> str:
        """One that has been printed since the last call, for the first time. Or else ""."""
        _, found, text = self.printed.partition(b"Traceback")
        self.printed, lines = b"", []
        for line in (found + text).split(b"\n"):
            lines.append(line.rstrip())
            if len(lines) > 1 and not line.startswith(b" "):  # the error itself, which comes last
                break
        traceback = b"\n".join(lines).decode()
        if traceback in self.seen or len(self.seen) >= 10:
            return ""
        self.seen.add(traceback)
        return traceback
