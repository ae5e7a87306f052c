"""The list of what was installed. It tells our files from the user's, and whole from damaged."""

import hashlib
import re
from collections.abc import Iterable

# It lives inside the package because every entry in a board's root slows every import.
MANIFEST = "mastermind/.manifest"
CONFIG = "config.py"

Entry = tuple[str, str]  # a file's name on the board, and the digest of its content


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def entries(files: dict[str, bytes]) -> set[Entry]:
    return {(name, digest(content)) for name, content in files.items()}


def encode(listed: Iterable[Entry]) -> bytes:
    return "".join(f"{digest} {name}\n" for name, digest in sorted(listed)).encode()


def decode(manifest: bytes) -> set[Entry]:
    """Damaged lines are passed over, so their files count as the user's, which is the safe way."""
    lines = re.findall(r"^([0-9a-f]{16}) ([^\r\n]+)", manifest.decode(errors="replace"), re.M)
    return {(name, digest) for digest, name in lines}


def with_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    """A whole fresh install."""
    return files | {MANIFEST: encode(entries(files))}
