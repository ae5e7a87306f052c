"""The handheld in a terminal, for when there is no display."""

import io
import os
import pdb
import re
import signal
import sys
import textwrap
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

from blessed import Terminal

from mastermind_sim.errors import Problem
from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import DARK, HEIGHT, WIDTH
from mastermind_sim.play.handheld import KEYBOARD
from mastermind_sim.play.runner import Quit, Runner
from mastermind_sim.play.view import Extra, View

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


class Debugger(pdb.Pdb):
    """For `breakpoint()` in the firmware. It calls `before_prompt` each time that it stops."""

    def __init__(self, before_prompt: Callable[[], None]) -> None:
        super().__init__()
        self.before_prompt = before_prompt

    def interaction(self, *args: Any, **named: Any) -> None:
        self.before_prompt()
        super().interaction(*args, **named)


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
        self.full_screen = ExitStack()
        self.shown: list[str] = []  # nothing, while the full screen is not ours
        if not self.term.does_styling:
            raise Problem(
                "This terminal cannot move its cursor. "
                "Set TERM to one that can, such as xterm, or use 'mastermind run'."
            )

    def run(self) -> None:
        debugger = Debugger(self.leave_full_screen)
        sys.breakpointhook = lambda: debugger.set_trace(sys._getframe(1))
        quit_on_signals()
        with self.full_screen:
            self.runner.run(self.paint, self.listen)

    def leave_full_screen(self) -> None:
        self.full_screen.close()
        self.shown = []

    def listen(self, seconds: float) -> None:
        runner, handheld = self.runner, self.runner.handheld
        stroke = self.term.inkey(seconds, esc_delay=ESCAPE_S)
        if re.fullmatch(r"\x1b[\x1b\r\na-e1-8]", stroke):
            # Esc and a key close behind it arrive just as Alt with that key would.
            self.term.ungetch(stroke[1:])
            runner.do(handheld.tap, "menu")
        name = (stroke.name or "").removeprefix("KEY_") if stroke.is_sequence else stroke
        name = name.lower()
        if name == "q":
            raise Quit
        if name in KEYBOARD or name in COLOURS:
            runner.do(handheld.tap, KEYBOARD.get(name, name))

    def paint(self, view: View) -> None:
        term = self.term
        if not self.shown:
            for mode in term.fullscreen(), term.cbreak(), term.hidden_cursor():
                self.full_screen.enter_context(mode)
        lines = self.lines(view)[: term.height]
        lines = [term.truncate(f"  {line}", term.width - 1) + term.normal for line in lines]
        if lines != self.shown:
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


def quit_on_signals() -> None:
    """Makes being killed an ordinary exit, and ignores Ctrl-Z: both would skip the tidying up."""

    def leave(number: int, _: object) -> None:
        raise Quit(128 + number)

    handlers = dict.fromkeys(["SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"], leave)
    for name, handler in (handlers | {"SIGTSTP": signal.SIG_IGN}).items():
        if hasattr(signal, name):  # each system has only some of them
            signal.signal(getattr(signal, name), handler)
