"""Lays the pupil's files out in a folder, as they would be on a computer."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

from mastermind_web.originals import COPIES, Files, bytes_of, originals

TOP = Path("/files")


def lay_out(work: Files, copies: Collection[str] = COPIES) -> None:
    """The originals with the pupil's `work` over them. Of the copies, only these."""
    left_out = tuple(f"{copy}/" for copy in COPIES if copy not in copies)
    os.chdir("/")
    shutil.rmtree(TOP, ignore_errors=True)
    for name, text in (originals() | work).items():
        if not name.startswith(left_out):
            (TOP / name).parent.mkdir(parents=True, exist_ok=True)
            (TOP / name).write_bytes(bytes_of(text))
    os.chdir(TOP)
