"""Press keys on the simulated handheld, and print its final screen as 8 lines of 16 characters."""

import argparse
import io
import sys
from pathlib import Path

from mastermind_sim.desktop_board import summary
from mastermind_sim.errors import Problem
from mastermind_sim.script import STEPS, parse, perform, read_script
from mastermind_tools.simulator_options import add_simulator_options, open_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("steps", nargs="*", metavar="STEP", help=STEPS)
    parser.add_argument("--script", type=Path, metavar="FILE", help="steps to play before those")
    parser.add_argument("--png", type=Path, metavar="FILE", help="also save the final screen")
    add_simulator_options(parser, "where saves live; without it the device is factory-fresh")


def run(args: argparse.Namespace) -> None:
    steps = read_script(args.script) if args.script else []
    steps += [step for word in args.steps for step in parse(word)]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # peg symbols must survive a pipe on Windows
    with open_device(args, args.data) as device:
        error = device.error
        for step in steps:
            perform(device, [step], show=lambda: print(device.screen, end="\n\n"))
            error = error or device.error  # a later key may restart the firmware
        print(device.screen)
        if args.png:
            from mastermind_sim.picture import save_png

            save_png(device.panel, args.png)
        if error:
            raise Problem(f"The firmware stopped: {summary(error)}")
        print(device.serial, end="", file=sys.stderr)
