"""MicroPython, sent to the board's memory: runs main.py until it only waits for a key."""

# pyright: reportMissingImports=false, reportAttributeAccessIssue=false, reportArgumentType=false
import sys
import time

import machine

MOST_NAPS = 50


class Waiting(BaseException):
    pass


class Watched:
    """Takes the place of `time` or `machine`, and counts the program's naps."""

    naps = 0

    def __init__(self, module: object) -> None:
        self.module = module

    def __getattr__(self, name: str) -> object:
        return getattr(self.module, name)

    def sleep_ms(self, ms: int) -> None:
        self.naps = self.naps + 1 if ms <= 1 else 0
        if self.naps == MOST_NAPS:
            raise Waiting
        time.sleep_ms(ms)

    def idle(self, *_: object) -> None:
        self.sleep_ms(1)

    lightsleep = idle


def start_the_game(heartbeat: str, every_ms: int) -> str:
    """Says how far it got: "started", "crashed" or "ended"."""
    timer = machine.Timer(period=every_ms, callback=lambda _: print(heartbeat, end=""))
    sys.modules.update(time=Watched(time), machine=Watched(machine))
    try:
        with open("main.py") as file:  # noqa: PTH123
            exec(compile(file.read(), "main.py", "exec"), {"__name__": "__main__"})
    except Waiting:
        return "crashed" if "mastermind.crash" in sys.modules else "started"
    except SystemExit:
        pass
    finally:
        timer.deinit()
    return "ended"
