"""The handheld in a terminal, for when there is no display."""

import io
import os
import re
import signal
import sys
import textwrap
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from blessed import Terminal

from mastermind_sim.device import ALIASES
from mastermind_sim.errors import Problem
from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import DARK, HEIGHT, WIDTH
from mastermind_sim.play.debugger import Debugger
from mastermind_sim.play.extras import Extra
from mastermind_sim.play.runner import Runner
from mastermind_sim.play.view import View

KEYBOARD = ALIASES | {peg: peg for peg in COLOURS} | {"KEY_ENTER": "ok", "KEY_ESCAPE": "menu"}
RESIZE_S = 0.25  # how often to look at the size, as Windows has no signal for a change
ESCAPE_S = 0.05  # Esc is a key of its own if nothing follows it so soon
ROOM_FOR_PIXELS = (WIDTH + 6, HEIGHT // 2 + 9)


def open_terminal() -> Terminal:
    """One that is asked no questions, as some never answer, and that ignores stray bytes."""
    # blessed has no switch for its questions, but never puts any to Apple's terminal.
    with patch.dict(os.environ, TERM_PROGRAM="Apple_Terminal"):
        term = Terminal(stream=sys.stdout)
    if decoder := getattr(term, "_keyboard_decoder", None):
        decoder.errors = "ignore"
    return term


class TerminalPlayer:
    def __init__(self, runner: Runner) -> None:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            raise Problem(
                "Playing without a window needs a terminal for both input and output. "
                "To play from a script or a pipe, use 'mastermind run'."
            )
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        self.runner = runner
        self.term = open_terminal()
        self.painting = threading.Lock()
        self.shown: list[str] | None = None  # None while the terminal is not ours
        self.debugger = Debugger()
        if not self.term.does_styling:
            raise Problem(
                "This terminal cannot move its cursor. "
                "Set TERM to one that can, such as xterm, or use 'mastermind run'."
            )

    def run(self) -> None:
        hook = patch.object(sys, "breakpointhook", self.debugger.on_breakpoint)
        with tidy_signals(), hook, self.runner.running(self.paint):
            while self.play_on_full_screen():
                self.debugger.lend_terminal()

    def play_on_full_screen(self) -> bool:
        with self.term.fullscreen(), self.term.cbreak(), self.term.hidden_cursor():
            self.shown = []
            try:
                self.paint()
                return self.play()
            finally:
                with self.painting:
                    self.shown = None

    def play(self) -> bool:
        """Says whether it has only paused, for the debugger."""
        term, runner, handheld = self.term, self.runner, self.runner.handheld
        while runner.alive and not self.debugger.wants_terminal.is_set():
            stroke = term.inkey(RESIZE_S, esc_delay=ESCAPE_S)
            if re.fullmatch(r"\x1b[\x1b\r\na-e1-8]", stroke):
                # Esc and a key close behind it arrive just as Alt with that key would.
                term.ungetch(stroke[1:])
                runner.ask(handheld.tap, "menu")
            name = (stroke.name or "") if stroke.is_sequence else stroke.lower()
            if name == "q":
                return False
            if name in KEYBOARD:
                runner.ask(handheld.tap, KEYBOARD[name])
            elif tool := handheld.tools.get(name.removeprefix("KEY_")):
                runner.ask(tool)
            self.paint()
        return runner.alive

    def paint(self) -> None:
        term = self.term
        with self.painting:
            lines = self.lines(self.runner.view)[: term.height]
            lines = [term.truncate(f"  {line}", term.width - 1) + term.normal for line in lines]
            if self.shown is not None and lines != self.shown:
                self.shown = lines
                text = term.home + f"{term.clear_eol}\r\n".join(lines) + term.clear_eos
                print(text, end="", file=term.stream, flush=True)

    def lines(self, view: View) -> list[str]:
        term = self.term
        roomy = term.width >= ROOM_FOR_PIXELS[0] and term.height >= ROOM_FOR_PIXELS[1]
        rows = half_blocks(view) if roomy else [f" {' '.join(line)} " for line in view.text]
        glass = term.color_rgb(*view.ink) + term.on_color_rgb(*DARK)
        edge = "─" * len(rows[0])
        led = term.green("●") if view.led else " "
        sound = f"♪ {view.hertz} Hz" if view.hertz else ""
        pegs = " ".join(
            f"{term.black}{term.on_color_rgb(*colour)} {peg} {term.normal}"
            for peg, colour in COLOURS.items()
        )
        record = term.red("Stop and save") if view.recording else "Record keys"
        message = textwrap.wrap(view.error or view.notice, max(term.width - 3, 1))
        printed = [] if view.error else view.serial.splitlines()[-3:]
        return [
            f"{term.bold('POCKET MASTERMIND')} {led} {view.state}{sound}",
            f"┌{edge}┐",
            *(f"│{glass}{row}{term.normal}│" for row in rows),
            f"└{edge}┘",
            *(["   ".join(map(self.extra, view.extras))] if view.extras else []),
            f"Pegs  {pegs}",
            f"Rows  {' '.join(term.reverse(f' {row} ') for row in 'ABCDE')}",
            f"{term.bold('Enter')} OK   {term.bold('Esc')} Menu   {term.bold('Q')} Quit",
            f"{term.bold('F2')} Screenshot   {term.bold('F3')} {record}   {term.bold('F4')} Power",
            *(term.red(line) if view.error else line for line in message),
            *printed,
        ]

    def extra(self, extra: Extra) -> str:
        marks = {"lamp": "○●", "key": "□■"}.get(extra.kind, ["", ""])[extra.level > 0]
        for colour in extra.colours:
            marks += self.term.color_rgb(*colour[:3]) + "●" if any(colour) else "○"
            marks += self.term.normal
        return f"{extra.caption} {marks}".strip()


def half_blocks(view: View) -> list[str]:
    """The panel's own pixels, two to a character."""
    return [
        "".join([" ▀▄█"[column >> shift & 3] for column in page])
        for page in view.pages
        for shift in range(0, 8, 2)
    ]


@contextmanager
def tidy_signals() -> Iterator[None]:
    """Makes being killed an ordinary exit, and ignores Ctrl-Z: both would skip the tidying up."""

    def leave(number: int, _: object) -> None:
        sys.exit(128 + number)

    wanted = dict.fromkeys(["SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"], leave)
    before = {
        number: signal.signal(number, handler)
        for name, handler in (wanted | {"SIGTSTP": signal.SIG_IGN}).items()
        if (number := getattr(signal, name, None))  # each system has only some of them
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
