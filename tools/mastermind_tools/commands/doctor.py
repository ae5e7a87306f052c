"""Finds what is wrong with a board, its game files or its wiring, and says how to put it right.
It tries the game, and restarts the board afterwards."""

import argparse
from collections.abc import Iterator

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_tools.install import ports
from mastermind_tools.install.board import Board, connect
from mastermind_tools.install.checkup import Finding, check_files, check_start, check_wiring
from mastermind_tools.install.manifest import CONFIG
from mastermind_tools.install.wording import count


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


def examine(board: Board) -> Iterator[Finding]:
    yield Finding(f"{board.interpreter}.", fault=False)
    found = board.survey()
    if any(name.endswith(".mpy") for name in found.digests):
        try:
            board.interpreter.check_precompiled()
        except Problem as problem:
            yield Finding(str(problem))
    yield check_files(found)
    standard_wiring = Firmware().paths()[CONFIG].read_bytes()
    yield from check_wiring(board, found.config if CONFIG in found.digests else standard_wiring)
    if "main.py" in found.digests and "mastermind/engine" in found.folders:
        yield check_start(board)
