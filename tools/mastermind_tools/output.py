"""Writes a command's file. A command replaces only its own earlier output, unless given --force."""

import argparse
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from mastermind_sim.errors import Problem

LARGEST = 16_000_000  # bytes. No command writes as much.


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="replace the file even if this command did not make it"
    )


def add_output(parser: argparse.ArgumentParser, kind: str, about: str, default: str = "") -> None:
    """-o and --force. Without a default, -o must be given."""
    about += f" (default: {default})" if default else ""
    parser.add_argument(
        "-o", "--output", type=Path, metavar=kind, default=default, required=not default, help=about
    )
    add_force(parser)


class Output:
    """A file to be written. Make it before the slow work, so that a refusal comes at once.

    `is_ours` tells from a file's content whether this command made it.
    """

    def __init__(self, path: Path, is_ours: Callable[[bytes], bool], force: bool) -> None:
        self.path, self.is_ours, self.force = path, is_ours, force
        self.check()

    def check(self) -> None:
        path = self.path
        if path.is_dir():
            raise Problem(f"{path} is a folder. Name a file.")
        if not path.parent.is_dir():
            raise Problem(f"There is no folder {path.parent}. Make it, or name another.")
        content = b"" if self.force else read_start(path)
        if content and (len(content) == LARGEST or not self.is_ours(content)):
            raise Problem(
                f"{path} already exists, and is not as this command left it. "
                "Give another name, or add --force to replace it."
            )

    def write(self, content: bytes) -> None:
        """If this fails, whatever was there is still whole."""
        self.check()  # a file may have appeared during the work
        try:
            if self.path.is_file():
                replace(self.path.resolve(), content)
            elif self.path.is_fifo() or self.path.is_char_device():
                self.path.write_bytes(content)
            else:
                # With no renaming, as a Pico's drive vanishes the moment it has a whole image.
                create(self.path.resolve(), content)
        except OSError as error:
            raise Problem(
                f"Cannot write {self.path} ({error.strerror}). "
                "Close it if it is open in a viewer, or name another file."
            ) from None


def read_start(path: Path) -> bytes:
    """Enough of a file to tell whether it is ours, or nothing if there is no such file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(LARGEST)


def create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise


def replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".mastermind-{os.urandom(4).hex()}")
    create(draft, content)
    try:
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def pdf_titled(*titles: str) -> Callable[[bytes], bool]:
    """An `is_ours` for a PDF. One that somebody has written on and saved is theirs."""

    def is_ours(content: bytes) -> bool:
        # A viewer either adds its changes after the end, or writes all again under its own name.
        saved_again = content.count(b"%%EOF") != 1 or b"/Producer" in content
        return any(f"/Title ({it})".encode() in content for it in titles) and not saved_again

    return is_ours
