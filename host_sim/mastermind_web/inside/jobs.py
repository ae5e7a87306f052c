"""The workers for slow work. Each function here is one thing that the page can ask of them."""

import sys
from types import ModuleType
from typing import Any

from mastermind_web.inside import commands, zips
from mastermind_web.inside.classroom import Classroom
from mastermind_web.inside.workspace import lay_out
from mastermind_web.originals import Files

pack, unpack = zips.pack, zips.unpack


def command(work: Files, command: str) -> None:
    lay_out(work)
    with commands.terminal():
        commands.run(command)


def classroom(files: Files, command: str, step: str, **given: Any) -> object:
    lay_out({f"class/{name}": text for name, text in files.items()}, copies=())
    with commands.terminal():
        return getattr(Classroom(command), step)(**given)


def pico(work: Files, job: str, copy: str) -> None:
    # pyserial cannot list the ports in a browser, and would say so on import. The page lists them.
    sys.modules.setdefault("serial.tools.list_ports", ModuleType("list_ports"))
    from mastermind_web.inside import pico

    lay_out(work)
    pico.run(job, copy or None)


sys.dont_write_bytecode = True  # it could miss two edits in one second
