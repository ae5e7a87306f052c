"""Reads KiCad's files, which are nested lists: `(pad "1" (at 0 2.54) ...)`."""

from pathlib import Path
from typing import Any

import sexpdata

Node = list[Any]


def load(path: Path) -> Node:
    return sexpdata.loads(path.read_text(encoding="utf-8"), nil="", true="")


def children(node: Node, *tags: str) -> list[Node]:
    return [item for item in node if isinstance(item, list) and str(item[0]) in tags]


def values(node: Node, tag: str) -> Node:
    """What follows the tag in the first such child. Empty if there is none."""
    found = children(node, tag)
    return found[0][1:] if found else []
