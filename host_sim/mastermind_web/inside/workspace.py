"""A pupil's work as a computer would have it: in a folder, or in a zip."""

import io
import os
import shutil
import zipfile
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.firmware.zipped import read_zip, top_of_copy
from mastermind_tools.bugs import BUGS
from mastermind_tools.install import manifest
from mastermind_web import originals
from mastermind_web.originals import MINE, Files, bytes_of, text_of

TOP = Path("/files")
DIGESTS = "originals.digests"  # in the zip: what the firmware was before the pupil changed it


def lay_out(work: Files, folder: str = "") -> None:
    """Fills TOP with the originals and the pupil's `work` over them: all, or only one `folder`."""
    os.chdir("/")
    shutil.rmtree(TOP, ignore_errors=True)
    TOP.mkdir()
    for name, text in (originals.originals() | work).items():
        if name.startswith(folder):
            (TOP / name).parent.mkdir(parents=True, exist_ok=True)
            (TOP / name).write_bytes(bytes_of(text))
    os.chdir(TOP)


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return made.getvalue()


def pack(work: Files) -> bytes:
    """All of my-game, the files beside it, and whatever has been changed in the other copies."""
    files = {name: it for name, it in originals.originals().items() if top_of(name) not in BUGS}
    contents = {name: bytes_of(text) for name, text in (files | work).items()}
    return zipped(contents | {DIGESTS: manifest.encode(originals.digests().items())})


def top_of(path: str) -> str:
    return path.partition("/")[0]


def unpack(work: Files, uploads: list[tuple[str, memoryview]]) -> dict[str, object]:
    """Each file with its text. If they are one pupil's work, also the digests of their firmware."""
    found = []
    for name, content in uploads:
        files = {name: bytes(content)}
        if name.lower().endswith(".zip"):
            files = read_zip(io.BytesIO(content), name)
            if any(path.endswith("mastermind/__init__.py") for path in files):
                if len(uploads) > 1:
                    raise Problem(f"{name} is a whole game. Open it by itself.")
                return as_work(files, name, work)
            if not files:
                raise Problem(f"{name} is empty.")
            if len(set(map(top_of, files))) == 1:  # a zip of a folder
                files = {path.split("/", 1)[-1]: it for path, it in files.items()}
        found += [(path, text_of(it)) for path, it in files.items()]
    return {"files": found}


def as_work(files: dict[str, bytes], name: str, work: Files) -> dict[str, object]:
    top = top_of_copy(files, name)  # whatever the zip calls its copy, it becomes my-game
    around = top.rstrip("/").rpartition("/")[0] + "/"
    copy = {path.removeprefix(top): it for path, it in files.items() if path.startswith(top)}
    rest = {path.removeprefix(around): it for path, it in files.items() if not path.startswith(top)}
    noted = dict(manifest.decode(rest.pop(DIGESTS, b"")))
    found = manifest.entries(copy)
    versions = originals.digests(), originals.digests_in_2_0()
    digests = noted or max(versions, key=lambda version: len(version.items() & found))

    # Of the firmware, only what they changed is theirs. The rest is today's.
    untouched = {path for path, _ in digests.items() & found}
    placed = {f"{MINE}/{path}": it for path, it in copy.items() if path not in untouched} | rest
    names = placed.keys() | originals.originals().keys() | work.keys()
    for path in placed:
        if any(other.startswith(f"{path}/") or path.startswith(f"{other}/") for other in names):
            raise Problem(f"{name} has {path}, which is both a file and a folder. Rename it.")
    today = {f"{MINE}/{path}": it for path, it in originals.firmware().items() if path in untouched}
    theirs = {path: text_of(it) for path, it in placed.items()}
    return {"files": list((today | theirs).items()), "digests": digests}
