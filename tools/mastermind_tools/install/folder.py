"""Installs into a folder on this computer."""

from pathlib import Path

from mastermind_tools.install.manifest import CONFIG, MANIFEST, digest
from mastermind_tools.install.plan import PLACES, Plan, Survey, part_beside


def survey(folder: Path) -> Survey:
    paths = [path for place in PLACES for path in (folder / place, *(folder / place).rglob("*"))]
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    files = {name: path.read_bytes() for name, path in named.items() if path.is_file()}
    return Survey(
        {name: digest(content) for name, content in files.items()},
        {name for name, path in named.items() if path.is_dir()},
        files.get(MANIFEST, b""),
        files.get(CONFIG, b""),
    )


def carry_out(plan: Plan, folder: Path) -> None:
    for name in plan.remove:
        path = folder / name
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
    for name, content in plan.write:
        part = folder / part_beside(name)
        part.parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(content)
        part.replace(folder / name)
