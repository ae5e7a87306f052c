"""Makes one drag-and-drop UF2 file that holds MicroPython and the game. Copying it onto a board
replaces everything there, saves included."""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from mastermind_sim import disk
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.runtime import BOARDS, find_runtime
from mastermind_sim.uf2 import CHIPS, LARGEST, PAGE, RP2040, RP2350, Uf2
from mastermind_tools import options
from mastermind_tools.install.interpreter import OLDEST, too_old
from mastermind_tools.install.manifest import MANIFEST, with_manifest
from mastermind_tools.install.vetting import vetted_files
from mastermind_tools.output import Output, add_output


class Model(NamedTuple):
    """A kind of board, and where its MicroPython keeps the filesystem."""

    title: str
    family: int
    banner: bytes  # how its MicroPython introduces itself
    disk_start: int
    disk_blocks: int


MODELS = {
    "pico": Model("Pico", RP2040, b"Pi Pico with", disk.PICO_START, disk.PICO_BLOCKS),
    "pico-w": Model("Pico W", RP2040, b"Pi Pico W with", 0x1012C000, 212),
    "pico2": Model("Pico 2", RP2350, b"Pi Pico2 with", 0x10100000, 768),
    "pico2-w": Model("Pico 2 W", RP2350, b"Pi Pico 2 W with", 0x10180000, 640),
}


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
    if model.banner not in program(image):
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


def load_runtime(path: Path, board: str) -> Uf2:
    """MicroPython for this board. Anything that is plainly something else is refused."""
    model = MODELS[board]

    def refusal(reason: str) -> Problem:
        return Problem(
            f"{path} {reason}. Get MicroPython for the {model.title} "
            f"from micropython.org/download/{BOARDS[board]}."
        )

    if path.stat().st_size > LARGEST:
        raise refusal("is larger than any board's flash memory")
    if not (runtime := Uf2.read(path)):
        raise refusal("is not a whole UF2 file")
    if runtime.family != model.family:
        chip = CHIPS.get(runtime.family, "another chip")
        raise refusal(f"is for {chip}, but a {model.title} needs one for {CHIPS[model.family]}")
    # The two boards with each chip keep their files in different places.
    for other in MODELS.values():
        if other != model and other.family == model.family and other.banner in program(runtime):
            raise refusal(f"is for a {other.title}, not a {model.title}")
    if release := re.search(rb"MicroPython v(\d+)\.(\d+)", program(runtime)):
        version = (int(release[1]), int(release[2]))
        if version < OLDEST:
            raise refusal(f"is {too_old(version)}")
    if max(runtime.pages) >= model.disk_start:
        raise refusal("already fills the place where the game's files go")
    return runtime


def is_our_image(content: bytes) -> bool:
    """Whether it holds an installed game, and is not a backup of all that was on a board."""
    try:
        image = Uf2.decode(content)
    except ValueError:
        return False
    has_gaps = len(image.pages) * PAGE < max(image.pages) - min(image.pages)
    flash = program(image)
    return has_gaps and all(name.encode() in flash for name in MANIFEST.split("/"))


def program(runtime: Uf2) -> bytes:
    return b"".join(page for _, page in sorted(runtime.pages.items()))


def add_files(runtime: Uf2, model: Model, files: dict[str, bytes]) -> None:
    """Only the blocks in use go in, which makes the UF2 several times quicker to copy."""
    try:
        filesystem = disk.pack(files, model.disk_blocks)
    except disk.LittleFSError as error:
        raise Problem(
            f"The firmware's files do not fit on a {model.title} ({error.name}). "
            "Move what the game does not need out of its folder."
        ) from error
    for number, block in disk.blocks_in_use(filesystem).items():
        runtime.put(model.disk_start + number * disk.BLOCK_SIZE, block)
