"""A connection to one board, through mpremote's raw REPL."""

import ast
import re
import struct
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from mastermind_sim import host
from mastermind_sim.errors import Problem
from mastermind_tools.install.interpreter import Interpreter, get_micropython
from mastermind_tools.install.manifest import CONFIG, MANIFEST
from mastermind_tools.install.plan import Plan, Survey, folders_of, part_beside, places

# Seconds. A second Ctrl-C catches a board that was still starting when the first arrived.
GREETING_WAITS = (3, 10)
REPLY_WAIT = 60
CHUNK = 6144  # bytes to a round trip: few trips, and little of the board's memory
HEARTBEAT = "\x06"  # from a board whose game is starting
HEARTBEAT_MS, MOST_HEARTBEATS = 1000, 15
LINK_ERRORS = (TransportError, OSError, struct.error)

# This has to run on any MicroPython, however old. With no path, no file of the user's can take the
# place of a module. An earlier program's watchdog outlasts a soft reset, so it is switched off.
IDENTIFY = """import sys
path = sys.path[:]
sys.path[:] = [".frozen"]
sys.modules.clear()
import os
i, about, number = sys.implementation, os.uname().machine, ""
if i.name == "micropython" and sys.platform == "rp2":
    import binascii, machine
    machine.mem32[0x40058000 if "RP2040" in about else 0x400D8000] &= ~(1 << 30)
    number = binascii.hexlify(machine.unique_id()).decode()
print((i.name, i.version[:3], sys.platform, getattr(i, "_mpy", 0), about, number))"""
RESTART = "import machine, time; time.sleep_ms(100); machine.reset()"


class BoardError(Problem):
    """Code that was sent to the board raised an exception there."""

    def __init__(self, traceback: str) -> None:
        self.traceback = traceback
        self.reason = traceback.strip().splitlines()[-1]
        if self.reason in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            message = "The board is full. Delete some of your own files from it, and try again."
        else:
            message = f"The board reported '{self.reason}'. Plug it in again, and try again."
        super().__init__(message)


class Transport(SerialTransport):
    """mpremote's transport, made to time out rather than hang, and to do so without printing."""

    def __init__(self, line: Any) -> None:
        """mpremote would open the port itself, and give one message whatever stopped that."""
        self.serial = line
        self.in_raw_repl = self.mounted = self.is_pty = False
        self.use_raw_paste = True

    def read_until(self, min_num_bytes: int, ending: bytes, *args: Any, **kwargs: Any) -> bytes:
        data = super().read_until(min_num_bytes, ending, *args, **kwargs)
        if not data.endswith(ending):
            raise TransportError("timeout")
        return data


class Board:
    """A board that is stopped at its raw REPL, with a MicroPython that can run the game."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.interpreter = Interpreter(*self._evaluate(IDENTIFY))
        self.interpreter.check()
        self._run(Path(__file__).with_name("on_board.py").read_text("utf-8"))

    def call(self, function: str, *arguments: object) -> Any:
        """The result of a function in on_board.py."""
        return self._evaluate(f"print('\\n', repr({call_to(function, *arguments)}))")

    def start_game(self) -> tuple[str, str]:
        """How far main.py gets, and what it prints. It is interrupted if it never gets there."""
        printed = bytearray()

        def listen(data: bytes) -> None:
            printed.extend(data)
            if data == HEARTBEAT.encode() and printed.count(data) == MOST_HEARTBEATS:
                self._transport.serial.write(b"\x03")

        call = call_to("start_the_game", HEARTBEAT, HEARTBEAT_MS)
        self._run(f"sys.path[:] = path; print('\\n', {call}, end='')", listen)
        text = printed.decode(errors="replace").replace(HEARTBEAT, "").replace("\r", "")
        before, _, outcome = text.rstrip("\x04").rpartition("\n")
        return outcome.strip(), before

    def survey(self, files: Collection[str], everything: bool = False) -> Survey:
        """What is where these files go, or where an earlier install's went."""
        manifest = self.read(MANIFEST)
        listed = self.call("survey", None if everything else places(files, manifest))
        digests = {name: digest for name, digest in listed.items() if digest}
        return Survey(digests, listed.keys() - digests.keys(), manifest, self.read(CONFIG))

    def read(self, name: str) -> bytes:
        content = b""
        while True:
            chunk = b64decode(self.call("read", name, len(content), CHUNK))
            content += chunk
            if len(chunk) < CHUNK:
                return content

    def carry_out(self, plan: Plan, progress: Callable[[float], None]) -> None:
        """Tells `progress` the share that is done after each round trip."""
        batches = [""]
        for statement in statements(plan):
            if len(batches[-1]) > CHUNK:
                batches.append("")
            batches[-1] += statement + "\n"
        for done, batch in enumerate(batches, 1):
            self._run(batch)
            progress(done / len(batches))

    def _evaluate(self, code: str) -> Any:
        """The value on the last line that the code prints."""
        try:
            return ast.literal_eval(self._run(code).strip().rpartition("\n")[2].strip())
        except (ValueError, SyntaxError) as error:
            raise lost() from error

    def _run(self, code: str, listen: Callable[[bytes], None] | None = None) -> str:
        try:
            printed, traceback = self._transport.exec_raw(code, REPLY_WAIT, listen)
        except LINK_ERRORS as error:
            raise lost() from error
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return printed.decode(errors="replace")


def statements(plan: Plan) -> Iterator[str]:
    """The plan as calls to on_board.py."""
    yield call_to("stamp_times", False)
    for name in plan.remove:
        yield call_to("remove", name)
    # The game would make its saves folder itself, but that would lengthen the root's log again.
    for name in sorted(folders_of(plan.write) | {"saves"}):
        yield call_to("make_folder", name)
    for name, content in plan.write.items():
        for start in range(0, len(content) or 1, CHUNK):
            text = b64encode(content[start : start + CHUNK])
            yield call_to("write", part_beside(name), "ab" if start else "wb", text)
        yield call_to("os.rename", part_beside(name), name)
    yield call_to("stamp_times", True)
    for folder in sorted({name.rpartition("/")[0] for name in plan.write}):
        # A large folder is split over two logs, which its first and last files are in.
        names = [name for name in plan.installed if name.rpartition("/")[0] == folder]
        for name in sorted({names[0], names[-1]}):
            yield call_to("compact_log", name)


def call_to(function: str, *arguments: object) -> str:
    return f"{function}({', '.join(map(repr, arguments))})"


def lost() -> Problem:
    return Problem(
        f"The board stopped answering part-way. Check its cable, and {host.current.advice.again}."
    )


@contextmanager
def connect(line: Any, despite_boot: bool = False) -> Iterator[Board]:
    """Stops whatever the board is running, and restarts the board afterwards.

    `line` is a port's name, or something already open that has pyserial's methods.
    """
    if isinstance(line, str):
        from mastermind_tools.install.ports import open_line

        line = open_line(line, REPLY_WAIT)
    transport = Transport(line)
    try:
        # A restart would leave such a board off USB for good, since USB starts after boot.py.
        if (place := interrupt(transport)) and not despite_boot:
            raise Problem(
                f"The board never gets past {place}. Before you unplug it, correct that "
                "file, or back it up and remove it with 'mastermind flash --fresh'."
            )
        try:
            yield Board(transport)
        except Exception as failure:
            if not isinstance(failure.__cause__, LINK_ERRORS):
                with suppress(*LINK_ERRORS):
                    transport.exec_raw_no_follow(RESTART)
            raise
        try:
            transport.exec_raw_no_follow(RESTART)
        except LINK_ERRORS as error:
            raise lost() from error
    finally:
        # Not transport.close(), which fails on a port that has already gone with the restart.
        with suppress(OSError):
            transport.serial.close()


def interrupt(transport: Transport) -> str:
    """Leaves the board at its raw REPL. If a boot.py that never ends was stopped, says where."""
    for wait in GREETING_WAITS:
        with suppress(*LINK_ERRORS):
            transport.enter_raw_repl(timeout_overall=wait)
            return ""
    with suppress(*LINK_ERRORS):
        transport.serial.write(b"\x03")
        said = transport.read_until(1, b"KeyboardInterrupt", timeout_overall=GREETING_WAITS[0])
        transport.enter_raw_repl(soft_reset=False, timeout_overall=GREETING_WAITS[0])
        if place := re.search(r'"boot.py"(, line \d+)', said.decode(errors="replace")):
            return f"boot.py{place[1]}"
    raise Problem(
        "MicroPython does not answer: it is missing, or a program there ignores Ctrl-C. "
        + get_micropython()
    )
