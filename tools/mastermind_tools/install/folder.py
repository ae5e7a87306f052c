"""Installs into a folder on this computer."""

from collections.abc import Collection
from pathlib import Path

from mastermind_tools.install.manifest import CONFIG, MANIFEST, digest
from mastermind_tools.install.plan import Plan, Survey, part_beside, places
from mastermind_tools.output import read_start


def survey(folder: Path, files: Collection[str], manifest_name: str = MANIFEST) -> Survey:
    """What is where these files go, or where an earlier build's went."""
    manifest = read_start(folder / manifest_name)
    tops = [folder / place for place in places(files, manifest)]
    paths = [path for top in tops for path in (top, *top.rglob("*"))]
    paths += [folder / name for name in files]  # most desktop disks ignore letter case
    named = {path.relative_to(folder).as_posix(): path for path in paths}
    digests = {name: digest(read_start(path)) for name, path in named.items() if path.is_file()}
    folders = {name for name, path in named.items() if path.is_dir()}
    return Survey(digests, folders, manifest, read_start(folder / CONFIG), manifest_name)


def carry_out(plan: Plan, folder: Path) -> None:
    for name in plan.remove:
        path = folder / name
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()
    for name, content in plan.write.items():
        part = folder / part_beside(name)
        part.parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(content)
        part.replace(folder / name)
