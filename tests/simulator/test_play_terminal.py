"""`mastermind play` with no display, in a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys

import pyte
import pytest
from play_kit import copy_firmware, until

from mastermind_tools.cli import main

termios = pytest.importorskip("termios", reason="this system has no pseudo-terminals")

MAIN = "import sys; from mastermind_tools.cli import main; {}; sys.exit(main())"
BREAK_TAP = "from mastermind_sim.play.handheld import Handheld; Handheld.tap = lambda *_: 1 / 0"


class Session:
    def __init__(self, folder, size=(80, 24), options=(), first="pass", program=None):
        program = [program] if program else ["-c", MAIN.format(first)]
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, size[::-1])
        self.modes = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LINES", "COLUMNS")
        environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.process = subprocess.Popen(
            [sys.executable, *program, "--secret=3632", "--data=saves", *options],
            env=environment | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "SSH_CONNECTION": "1"},
            cwd=folder,
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.slave),
        )

    def text(self):
        while select.select([self.master], [], [], 0)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self.stream.feed(data)
        return "\n".join(self.screen.display)

    def sees(self, words):
        return until(lambda: words in self.text())

    def type(self, keys):
        os.write(self.master, keys.encode())

    def status_once_restored(self):
        until(lambda: self.text() and self.process.poll() is not None)
        self.text()
        assert termios.tcgetattr(self.slave) == self.modes
        assert not self.screen.cursor.hidden
        assert self.output.rindex(b"\x1b[?1049l") > self.output.rindex(b"\x1b[?1049h")
        return self.process.returncode


@pytest.fixture
def start(tmp_path):
    sessions = []

    def start(**options):
        sessions.append(Session(tmp_path, **options))
        sessions[0].sees("not being saved")
        return sessions[0]

    yield start
    for session in sessions:
        session.process.kill()
        session.process.wait()
        os.close(session.master)
        os.close(session.slave)


def test_a_game_is_played_from_the_legend(start):
    session = start()
    assert "Enter OK   Esc Menu   Q Quit" in session.text()
    session.type("1122\rB63")
    session.sees("│ 1 3 ")
    session.sees("│ 1 6 ")
    assert [line[4] for line in session.screen.display[2:7]] == list("11220")
    session.type("\x1b")
    session.sees("H i n t")
    session.type("\x1b")
    session.sees("│ 1 3 ")
    session.type("\x1b4")
    session.sees("P u z z l e")
    session.type("q")
    assert session.status_once_restored() == 0


def test_a_large_terminal_shows_the_panels_own_pixels(start, device):
    session = start(size=(140, 45), options=["--terminal"])
    rows = [line[3:131] for line in session.screen.display[2:34]]
    pixels = [[cell in half for cell in row] for row in rows for half in ("▀█", "▄█")]
    assert pixels == device.panel.pixels()
    session.process.send_signal(signal.SIGINT)
    assert session.status_once_restored() == 130


def test_the_terminal_is_asked_nothing_and_a_stray_byte_is_ignored(start):
    session = start()
    assert b"\x1b[6n" not in session.output  # every question ends with this one
    os.write(session.master, b"\xe9")
    session.type("5")
    session.sees("│ 5 ")
    session.type("q")
    assert session.status_once_restored() == 0


def test_the_terminal_is_restored_after_sigterm(start):
    session = start()
    session.process.terminate()
    assert session.status_once_restored() == 128 + signal.SIGTERM


def test_the_terminal_is_restored_after_an_exception(start):
    session = start(first=BREAK_TAP)
    session.type("1")
    assert session.status_once_restored() == 1
    assert b"ZeroDivisionError" in session.output.rpartition(b"\x1b[?1049l")[2]


def test_a_pipe_gets_a_plain_sentence(capsys):
    assert main(["play", "--terminal"]) == 1
    assert "needs a terminal" in capsys.readouterr().err


def test_running_main_py_in_a_python_without_the_simulator_says_what_to_do(tmp_path):
    main_py = copy_firmware(tmp_path / "mine") / "main.py"
    result = subprocess.run([sys.executable, "-I", "-S", main_py], capture_output=True, text=True)
    assert result.returncode == 1
    assert "does not have the simulator" in result.stderr
    assert "Traceback" not in result.stderr


def test_running_main_py_opens_that_copy_and_a_breakpoint_borrows_the_terminal(start, tmp_path):
    hook = "def on_guess(guess, black, white):\n    breakpoint()\n    pass\n"
    (copy_firmware(tmp_path / "mine") / "addons/mine.py").write_text(hook)
    session = start(program="mine/main.py")
    session.type("1122\r")
    session.sees("(Pdb)")
    session.type("p guess * 2\r")
    session.sees("'11221122'")
    session.type("c\r")
    session.sees("2 / 1 0")
    session.type("q")
    assert session.status_once_restored() == 0
    assert not list(tmp_path.rglob("__pycache__"))
