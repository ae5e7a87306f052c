"""MicroPython's `os`, on the board's disk."""

from collections.abc import Iterator

from mastermind_sim.desktop.program import Program

_program: Program = globals()["program"]
_files = _program.files
_FOLDER, _FILE = 0x4000, 0x8000

sep = "/"
listdir, mkdir, rename = _files.listdir, _files.mkdir, _files.rename
remove = rmdir = unlink = _files.remove


def getcwd() -> str:
    return "/"


def ilistdir(path: str = "") -> Iterator[tuple[str, int, int, int]]:
    for name in _files.listdir(path):
        facts = stat(f"{path}/{name}")  # noqa: PTH116
        yield name, facts[0], 0, facts[6]


def stat(path: str) -> tuple[int, ...]:
    if _files.name_of(path) in _files.folders:
        return _FOLDER, 0, 0, 0, 0, 0, 0, 0, 0, 0
    return _FILE, 0, 0, 0, 0, 0, len(_files.read(path)), 0, 0, 0


def dupterm(stream: object) -> None:
    _program.chip.console = stream


def sync() -> None:
    """A file is on the disk once it is closed."""


def urandom(count: int) -> bytes:
    return _program.chip.noise.randbytes(count)
