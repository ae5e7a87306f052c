"""Names the mistakes that would stop a board from starting, before anything is written."""

import re

from mastermind.blame import describe
from mastermind_sim import host
from mastermind_sim.desktop.board import BareBoard
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.portability import mistakes_in
from mastermind_tools.install.manifest import CONFIG
from mastermind_tools.install.plan import SHADOWS, module

# What the game loads by itself. A file that it would pass over in silence is a mistake too.
LOADED = re.compile(r"(addons|mastermind/modes)/(?P<stem>[^./]+)(?P<ending>[^/]*)")


def vetted_files(firmware: Firmware, source: bool = False) -> dict[str, bytes]:
    """What goes on a board."""
    files = firmware.files(source)
    for mistake in mistakes_in(firmware):
        raise Problem(str(mistake))
    for name in files:
        if name != module(name) and any(it.startswith(module(name) + "/") for it in files):
            raise Problem(
                f"A board would import the folder {module(name)} in place of "
                f"{module(name)}.py. Rename one of them."
            )
    if firmware.is_game:
        check_names(firmware)
        check_config(firmware, files.get(CONFIG, b""))
        if not source and host.current.processes and not any(it.endswith(".mpy") for it in files):
            print("There is no mpy-cross here, so the game goes as source, and starts more slowly.")
    return files


def check_names(firmware: Firmware) -> None:
    for name, path in firmware.paths().items():
        if (top := name.split("/")[0]) in SHADOWS or f"{top}.py" in SHADOWS:
            raise Problem(f"A board would import {top} in place of MicroPython's own. Rename it.")
        if (found := LOADED.fullmatch(name)) and found["ending"] != ".py":
            is_code = not found["ending"] and re.search(rb"\b(def|import) ", path.read_bytes())
            if is_code or re.search(r"(?i)\.py\b", found["ending"]):
                raise Problem(f"The game cannot load {name}. Rename it {found['stem']}.py.")


def check_config(firmware: Firmware, source: bytes, where: str = "") -> None:
    """Runs this config.py, and gives it to the firmware's own check of the wiring."""
    board = BareBoard(firmware, source=source)
    if re.search("is not simulated|ImportError", board.error):
        return  # it needs something that only a board has, so only `doctor` can check it
    if not board.config:
        place = describe(board.error) or f"{CONFIG}: it never ends"
        raise Problem(f"There is a mistake in {where}{place.rstrip('.')}. Correct it.")
    try:
        board.load("mastermind.drivers.wiring").check(board.config)
    except (ImportError, AttributeError):
        return  # a maker's copy need not have the check
    except ValueError as mistake:
        raise Problem(f"There is a mistake in {where}{mistake}") from None
