"""Press keys on the simulated handheld, and print its final screen as 8 lines of 16 characters."""

import argparse
import io
import re
import sys
from pathlib import Path

from mastermind.blame import describe
from mastermind_sim.device import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware.portability import mistakes_in
from mastermind_sim.panel import Panel
from mastermind_sim.script import STEPS, parse, perform, read_script
from mastermind_tools.options import add_simulator_options, first_game_options
from mastermind_tools.output import Output, add_force


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("steps", nargs="*", metavar="STEP", help=STEPS)
    parser.add_argument("--script", type=Path, metavar="FILE", help="steps to play before those")
    parser.add_argument("--png", type=Path, metavar="FILE", help="also save the final screen")
    add_simulator_options(parser, "where saves live; without it the device is factory-fresh")
    add_force(parser)


def run(args: argparse.Namespace) -> None:
    steps = read_script(args.script) if args.script else []
    # The shell has taken the quotes from choose="Level 2", so they are put back.
    words = [re.sub(r"""(?i)^choose=([^="']* [^="']*)$""", r'choose="\1"', it) for it in args.steps]
    steps += parse(" ".join(word.partition("#")[0] for word in words))
    png = Output(args.png, is_our_png, args.force) if args.png else None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # peg symbols must survive a pipe on Windows
    setup = first_game_options(args)
    with Device(**setup, language=args.language, data=args.data, pico=args.pico) as device:
        try:
            perform(device, steps, show=lambda: print(device.screen, end="\n\n"))
        except Problem:
            if not device.unread_errors:  # which may be why the step failed, so they come first
                raise
        print(device.screen)
        if png:
            png.write(device.png())
        for mistake in mistakes_in(device.firmware) if not device.unread_errors else ():
            print(mistake, file=sys.stderr)
        if errors := device.unread_errors:  # even if a later key has restarted the firmware
            raise Problem(f"Error in {describe(errors[0])}")
        print(device.serial, end="", file=sys.stderr)


def is_our_png(content: bytes) -> bool:
    """Whether it starts as ours all do: with the same size and colours, and then the pixels."""
    from mastermind_sim.panel.picture import png_of

    ours, theirs = (png.partition(b"IDAT")[0] for png in (png_of(Panel()), content))
    return ours[:-4] == theirs[:-4]  # the last four bytes count the pixels' bytes
