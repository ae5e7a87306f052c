"""Finds the MicroPython UF2 that a board, or the emulated Pico, runs."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path

from mastermind_sim.errors import Problem
from mastermind_sim.uf2 import LARGEST, Uf2

BOARDS = {
    "pico": "RPI_PICO",
    "pico-w": "RPI_PICO_W",
    "pico2": "RPI_PICO2",
    "pico2-w": "RPI_PICO2_W",
}
RELEASE = "20250911-v1.26.1"
DOWNLOADS = "https://micropython.org/resources/firmware"


def cache() -> Path:
    return user_cache_path("pocket-mastermind", appauthor=False)


def release_path(board: str) -> Path:
    return cache() / f"{BOARDS[board]}-{RELEASE}.uf2"


def is_uf2(path: Path) -> bool:
    return path.is_file() and bool(Uf2.read(path))


def local_runtime(board: str = "pico", official: bool = False) -> Path | None:
    """The one in MASTERMIND_RUNTIME (a Pico's), or else in the cache. Downloads nothing.

    `official` passes over a cached build from Debian's packages, which lacks some modules.
    """
    if board == "pico" and (given := os.environ.get("MASTERMIND_RUNTIME")):
        if not is_uf2(Path(given)):
            raise Problem(
                f"MASTERMIND_RUNTIME is {given}, which is not a whole UF2 file. "
                "Point it at MicroPython for the Pico, or unset it."
            )
        return Path(given)
    newest_first = sorted(cache().glob(f"{BOARDS[board]}-*.uf2"), reverse=True)
    newest_first = [it for it in newest_first if not (official and it.stem.endswith("-debian"))]
    return next(filter(is_uf2, [release_path(board), *newest_first]), None)


def find_runtime(board: str = "pico", official: bool = False) -> Path:
    """A local runtime if there is one, or else the pinned official release."""
    return local_runtime(board, official) or download(board)


def download(board: str) -> Path:
    import tempfile
    from http.client import HTTPException
    from urllib.request import urlopen

    path = release_path(board)
    if sys.stderr.isatty():
        print(f"Downloading {path.name} ...", file=sys.stderr)
    try:
        with urlopen(f"{DOWNLOADS}/{path.name}", timeout=20) as response:
            content = response.read(LARGEST)
        Uf2.decode(content)
    except (OSError, HTTPException, ValueError) as error:
        other_way = "name it in MASTERMIND_RUNTIME" if board == "pico" else "pass it as --runtime"
        raise Problem(
            f"MicroPython could not be downloaded ({getattr(error, 'reason', error)}). "
            f"Get the UF2 from micropython.org/download/{BOARDS[board]}, "
            f"and put it in {cache()} or {other_way}."
        ) from error
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as part:
        part.write(content)
    return Path(part.name).replace(path)
