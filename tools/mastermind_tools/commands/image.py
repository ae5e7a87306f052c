"""Makes one drag-and-drop UF2 file that holds MicroPython and the game. Copying it onto a board
replaces everything there, saves included."""

import argparse
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.runtime import find_runtime
from mastermind_tools import options
from mastermind_tools.install.image import MODELS, add_files, is_for, is_our_image, load_runtime
from mastermind_tools.install.manifest import with_manifest
from mastermind_tools.install.vetting import vetted_files
from mastermind_tools.output import Output, add_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_output(parser, "FILE.uf2", "the file to write")
    parser.add_argument(
        "--board", type=str.lower, choices=MODELS, default="pico", help="pico is the default"
    )
    parser.add_argument(
        "--runtime",
        metavar="FILE.uf2",
        type=Path,
        help="MicroPython for that board (by default the official one, downloaded once)",
    )
    options.add_firmware(parser)


def run(args: argparse.Namespace) -> None:
    model = MODELS[args.board]
    files = with_manifest(vetted_files(Firmware(args.firmware)))
    output = Output(args.output, is_our_image, args.force)
    runtime = args.runtime or find_runtime(args.board, official=True)
    image = load_runtime(runtime, args.board)
    if output.path.exists() and output.path.samefile(runtime):
        raise Problem(f"{output.path} is the runtime itself. Give -o another name.")
    if not is_for(image, model):
        print(
            f"{runtime.name} does not call itself MicroPython for the {model.title}. The game "
            f"will start only if it keeps its files at 0x{model.disk_start:X}, as that does."
        )
    add_files(image, model, files)
    content = image.encode()
    output.write(content)
    size = len(content) // 1000
    print(f"Wrote {output.path} ({size} KB) for the {model.title}, from {runtime.name}.")
    print("Hold BOOTSEL while plugging the board in, and copy the file onto its drive.")
    print("It replaces everything on the board: MicroPython, your files, config.py and the saves.")
    if args.board != "pico":
        print(f"Images for the {model.title} have had only their structure checked, never a boot.")
