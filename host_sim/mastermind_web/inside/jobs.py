"""The other worker. Each function in JOBS is one thing that the page can ask of it."""

import io
import json
import sys
import zipfile
from base64 import b64decode, b64encode
from types import ModuleType

from mastermind_sim.errors import Problem
from mastermind_sim.firmware.zipped import read_zip, top_of_copy
from mastermind_web.inside import board
from mastermind_web.inside.workspace import lay_out
from mastermind_web.originals import COPIES, MINE, Files, bytes_of, originals, text_of


def command(work: Files, command: str, dropped: Files) -> None:
    from mastermind_web.inside import commands

    lay_out(work | {name: text_of(b64decode(content)) for name, content in dropped.items()})
    commands.run(command)


def pico(work: Files, job: str, copy: str) -> None:
    # pyserial cannot list the ports in a browser, and would say so on import. The page lists them.
    sys.modules.setdefault("serial.tools.list_ports", ModuleType("list_ports"))
    from mastermind_web.inside import pico

    lay_out(work)
    pico.run(job, copy or None)


def pack(work: Files) -> str:
    """All of my-game, the files beside it, and whatever has been changed in the other copies."""
    others = tuple(f"{copy}/" for copy in COPIES if copy != MINE)
    files = {name: text for name, text in originals().items() if not name.startswith(others)}
    return as_zip({name: bytes_of(text) for name, text in (files | work).items()})


def unpack(work: Files, name: str, content: str) -> Files:
    """Whatever the zip calls its copy of the game, it becomes my-game."""
    files = read_zip(io.BytesIO(b64decode(content)), name)
    top = top_of_copy(files, name)
    around = top.rstrip("/").rpartition("/")[0] + "/"
    placed = {
        f"{MINE}/{path.removeprefix(top)}"
        if path.startswith(top)
        else path.removeprefix(around): it
        for path, it in files.items()
    }
    names = placed.keys() | originals().keys() | work.keys()
    if clash := next((it for it in placed if clashes(it, names)), None):
        raise Problem(f"{name} has {clash}, which is both a file and a folder. Rename it.")
    return {path: text_of(it) for path, it in placed.items()}


def clashes(path: str, names: set[str]) -> bool:
    return any(name.startswith(f"{path}/") or path.startswith(f"{name}/") for name in names)


def as_zip(files: dict[str, bytes]) -> str:
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return b64encode(made.getvalue()).decode()


JOBS = {job.__name__: job for job in (command, pico, pack, unpack)}
board.stand_in()
sys.dont_write_bytecode = True  # it could miss two edits in one second


def receive(text: str) -> str:
    message = json.loads(text)
    try:
        return json.dumps({"value": JOBS[message.pop("call")](**message)})
    except Problem as problem:
        return json.dumps({"problem": str(problem)})
