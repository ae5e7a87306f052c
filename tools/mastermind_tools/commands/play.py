"""Play in the simulator: a window, or the terminal where there is no display.
Rows are on A to E, pegs on 1 to 8, OK on Enter and MENU on Esc."""

import argparse
import os
import re
import sys
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from platformdirs import user_data_path

from mastermind_sim.device import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import first_game
from mastermind_sim.play.handheld import Handheld
from mastermind_sim.play.mirror import Mirror
from mastermind_sim.play.recording import Recording
from mastermind_sim.play.runner import Runner
from mastermind_sim.runtime import find_runtime
from mastermind_tools.codebreaking.codes import name_of
from mastermind_tools.options import add_simulator_options, first_game_options

DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--terminal", action="store_true", help="play here, without a window")
    parser.add_argument("--oled", action="store_true", help="also show it on a real SSD1306")
    parser.add_argument(
        "--port",
        type=port_number,
        metavar="N",
        help="make an emulated Pico that mpremote, flash and doctor reach at socket://127.0.0.1:N",
    )
    add_simulator_options(parser, "where saves live; without it, your user data folder")


def port_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise Problem(f"'{text}' is not a port number. Give one up to 65535, such as 4000.")
    return int(text)


def run(args: argparse.Namespace) -> None:
    # Mistakes in the options end the command here. Those in a maker's firmware must not.
    firmware = Firmware(args.firmware)
    mode = firmware.mode_named(args.mode)
    firmware.language_named(args.language)
    first_game(args.secret, args.puzzle, args.rules, mode=mode, riddle=args.riddle)
    watched = None if firmware.built_in else firmware
    args.pico |= args.port is not None
    if args.pico:
        find_runtime()
    with ExitStack() as tidying:
        handheld = make_handheld(args, firmware, tidying)
        mirror = tidying.enter_context(closing(Mirror())) if args.oled else None
        try:
            with closing(handheld):
                play(args.terminal, Runner(handheld, watched, mirror))
        finally:
            for path in handheld.saved:
                print(f"Saved {path}")


def make_handheld(args: argparse.Namespace, firmware: Firmware, tidying: ExitStack) -> Handheld:
    device = partial(Device, **first_game_options(args), language=args.language, pico=args.pico)
    recording = partial(new_recording, args)
    if args.port is None:
        data = user_data_path("pocket-mastermind", appauthor=False)
        if not firmware.is_game:  # which has no business with the player's saves
            data /= f"programs/{Path(args.firmware).resolve().stem}"
        return Handheld(partial(device, data=args.data or data), recording)

    from mastermind_sim.play.virtual_board import VirtualBoard
    from mastermind_sim.serial_bridge import SerialPort

    port = tidying.enter_context(closing(SerialPort(args.port)))
    print(f"Once the game shows, the board is at {port.url}", flush=True)
    # It is there to be experimented on, so it never has the player's own saves.
    return VirtualBoard(partial(device, data=args.data, usb=True), port)


def play(terminal: bool, runner: Runner) -> None:
    desktop = sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ
    if not terminal and (desktop or any(map(os.environ.get, DISPLAY_VARIABLES))):
        from mastermind_sim.play.window import Window, display_works

        if display_works():
            return Window(runner).run()
    from mastermind_sim.play.terminal import TerminalPlayer

    TerminalPlayer(runner).run()


def new_recording(args: argparse.Namespace) -> Recording:
    """A recording with these options, and with any secret that the first game would draw."""
    setup = first_game_options(args)
    if args.secret is None and args.puzzle is None and args.riddle is None:
        with suppress(Problem), Device(**setup) as trial:
            setup["secret"] = (trial.saved and trial.saved.game.secret) or None
    named = setup | {"rules": args.rules and (args.rules.preset() or name_of(args.rules))}
    options = [f"--{name} {quoted(value)}" for name, value in named.items() if value]
    make_device = partial(Device, **setup, pico=args.pico)
    return Recording(make_device, " ".join(options + ["--pico"] * args.pico))


def quoted(word: str) -> str:
    return f'"{word}"' if " " in word else word
