"""Decides what an install writes, removes and leaves alone, on a board or in a folder."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from mastermind_tools.install import manifest
from mastermind_tools.install.manifest import CONFIG, MANIFEST, Entry

# Each file is written under this name and then renamed, so that none is ever half written.
PART = ".mastermind-part"
UNREADABLE = "unreadable"  # the digest of a file that the board's filesystem has lost
# MicroPython would import a file or folder of one of these names in place of its own module.
BUILT_IN = "array binascii collections errno io json machine os random re struct time"
SHADOWS = [f"{name}.py" for name in BUILT_IN.split()]


@dataclass
class Survey:
    """What is in the `places` now."""

    digests: dict[str, str]
    folders: set[str]
    manifest: bytes
    config: bytes
    manifest_name: str = MANIFEST


@dataclass
class Plan:
    """To be carried out in this order. It may stop anywhere: the next plan finishes the job."""

    displace: list[str]  # the user's files that are in the way, which must be saved first
    rescue: list[str]  # what an earlier install left, of which there may be no other copy
    remove: list[str]  # files, and then the folders that this leaves empty
    write: dict[str, bytes]
    keeps_config: bool
    installed: list[str]  # all the names that are ours afterwards


def places(files: Iterable[str], old_manifest: bytes) -> list[str]:
    """The top-level names that an install looks at: ours, old and new, and any that hide them."""
    names = [*files, MANIFEST, *SHADOWS, *dict(manifest.decode(old_manifest))]
    # A damaged manifest must not lead outside, as .. or C: would.
    tops = {top for name in names if re.fullmatch(r"[^.\\:][^\\:]*", top := name.split("/")[0])}
    twins = {module(top) + end for top in tops if top != module(top) for end in ("", ".py", ".mpy")}
    return sorted({PART, *tops, *twins})


def make_plan(
    files: dict[str, bytes],
    found: Survey,
    built_in: bool,
    also_ours: Collection[Entry] = (),
    fresh: bool = False,
) -> Plan:
    """How to get from what was `found` to `files`.

    A file is ours if the manifest or `also_ours` lists it, unchanged. Any other is the user's,
    and stays if it is not in the way, unless the board is to be `fresh`.
    """
    wanted = manifest.entries(files)
    present = {entry for entry in found.digests.items() if entry[0] != found.manifest_name}
    known = manifest.decode(found.manifest).union(also_ours)
    ours = {entry[0] for entry in present if entry in known or is_litter(entry[0])}
    ours |= {name for name in files if (name, UNREADABLE) in present}  # nothing is left to save
    may_keep = CONFIG in files and not fresh
    keeps_config = may_keep and should_keep_config(files[CONFIG], found, CONFIG in ours, built_in)
    kept = {CONFIG} if keeps_config else set()

    unwanted = {name for name, _ in present - wanted} - kept
    displace = {name for name in unwanted - ours if fresh or name in files or hides(name, files)}
    remove = displace | (unwanted & ours)
    emptied = folders_of(remove) | {it for it in found.folders if fresh or hides(it, files, True)}
    emptied -= folders_of([*files, *found.digests.keys() - remove, *found.folders - emptied])

    modules = set(map(module, files))
    rescue = [
        name
        for name in sorted(unwanted & ours)
        if (name, found.digests[name]) not in also_ours and found.digests[name] != UNREADABLE
        if is_worth_saving(name, module(name) in modules, by_maker=not (built_in or fresh))
    ]

    # The manifest is written after the old files go and before the new ones come, so wherever
    # the install stops, it lists every file of ours.
    new_manifest = manifest.encode(wanted)
    write = {found.manifest_name: new_manifest} if new_manifest != found.manifest else {}
    missing = {name for name, _ in wanted - present} - kept
    write |= {name: content for name, content in files.items() if name in missing}
    removal = sorted(remove) + sorted(emptied - {"saves"}, reverse=True)
    installed = sorted({*files, MANIFEST} - kept)
    return Plan(sorted(displace), rescue, removal, write, keeps_config, installed)


def is_worth_saving(name: str, replaced: bool, by_maker: bool) -> bool:
    """Whether to back up a file of an earlier install before removing it. Not if its maker is
    installing a new version of it, and not if it is compiled, unless it is a mode that would go."""
    if is_litter(name) or (replaced and by_maker):
        return False
    if re.fullmatch(r"mastermind/.*\.(mpy|bin)", name):
        return not replaced and name.startswith("mastermind/modes/")
    return True


def should_keep_config(new: bytes, found: Survey, unedited: bool, built_in: bool) -> bool:
    if CONFIG not in found.digests or found.config == new:
        return False
    old_settings, new_settings = settings(found.config), settings(new)
    shared = old_settings.keys() & new_settings.keys()
    if unedited:
        # Wiring that came from a maker's own firmware outlives a return to the built-in game.
        return built_in and any(old_settings[name] != new_settings[name] for name in shared)
    return bool(found.manifest or shared)  # otherwise it belongs to some other program


def settings(config: bytes) -> dict[bytes, bytes]:
    assignments = re.findall(rb"^(\w+) *=([^#\n]*)", config, re.M)
    return {name: b"".join(value.split()) for name, value in assignments}


def is_litter(name: str) -> bool:
    """Left by an interrupted install, or by CPython and then carried along by `mpremote cp -r`."""
    cached = re.fullmatch(r"mastermind/(.*/)?__pycache__/[^/]*\.pyc", name)
    return name == part_beside(name) or bool(cached)


def part_beside(name: str) -> str:
    return str(PurePosixPath(name).with_name(PART))


def module(name: str) -> str:
    """The path that `import` looks for: the same for x.py, x.mpy and the folder x."""
    return re.sub(r"\.m?py$", "", name)


def has_game(files: Iterable[str]) -> bool:
    return "mastermind/__init__" in map(module, files)


def hides(name: str, files: Collection[str], is_folder: bool = False) -> bool:
    """Whether this would be imported in place of one of `files`, or blocks its path."""
    if f"{module(name.split('/')[0])}.py" in SHADOWS and has_game(files):
        return name not in files
    taken = {*files, *map(module, files)}
    if folders_of([name]) & taken:
        return True
    if is_folder:
        return name in taken
    twin = name != module(name) and any(module(name) + end in files for end in (".py", ".mpy"))
    return name not in files and (twin or name in folders_of(files))


def folders_of(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}
