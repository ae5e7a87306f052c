"""Finds what is wrong with a board, its game files or its wiring, and says how to put it right.
It tries the game, and restarts the board afterwards."""

import argparse

from mastermind_sim.errors import Problem
from mastermind_tools.install import ports
from mastermind_tools.install.board import connect
from mastermind_tools.install.checkup import examine
from mastermind_tools.wording import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", default="auto", help="the board's port, in any form that mpremote takes"
    )


def run(args: argparse.Namespace) -> None:
    faults = 0
    with connect(ports.resolve(args.port)) as board:
        for finding in examine(board):
            print(f"{'FAULT' if finding.fault else 'ok':<7}{finding.text}", flush=True)
            faults += finding.fault
    if faults:
        raise Problem(f"Found {count(faults, 'fault')}. Follow the advice, and run this again.")
    print("Found nothing wrong.")
