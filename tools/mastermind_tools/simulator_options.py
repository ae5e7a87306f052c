"""The options that `play` and `run` share."""

import argparse
from pathlib import Path
from typing import Any

from mastermind_sim.device import Device
from mastermind_tools.options import add_firmware, add_language, add_rules


def add_simulator_options(parser: argparse.ArgumentParser, data_help: str) -> None:
    unsaved = "; nothing is saved"
    parser.add_argument("--secret", metavar="CODE", help="the first game's code" + unsaved)
    parser.add_argument("--puzzle", metavar="N", help="a five-digit puzzle number" + unsaved)
    parser.add_argument("--riddle", metavar="N", help="a riddle, from 1 to 1000" + unsaved)
    parser.add_argument("--mode", metavar="NAME", help="such as practice, or your own" + unsaved)
    add_rules(parser, default=None)
    parser.add_argument("--data", type=Path, metavar="DIR", help=data_help)
    add_language(parser)
    add_firmware(parser)
    parser.add_argument("--pico", action="store_true", help="run MicroPython on an emulated Pico")


def first_game_options(args: argparse.Namespace) -> dict[str, Any]:
    """As arguments of `Device`."""
    names = "secret", "puzzle", "riddle", "mode", "firmware", "rules"
    return {name: getattr(args, name) for name in names}


def open_device(args: argparse.Namespace, data: Path | None, usb: bool = False) -> Device:
    options = first_game_options(args)
    return Device(**options, language=args.language, data=data, pico=args.pico, usb=usb)
