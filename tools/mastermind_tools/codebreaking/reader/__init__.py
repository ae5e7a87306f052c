"""Reads a game as people write or paste it. Nothing is skipped, and nothing is guessed at."""

import argparse
import os
import re
import sys
from pathlib import Path

from mastermind_sim.errors import Problem
from mastermind_sim.text_file import read_text

MOST_KB = 20


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="*",
        metavar="GUESS=BLACK,WHITE",
        help="each guess so far, with its pegs in the right place (black, 0 on the device) "
        "and in a wrong place (white, O); or a file that holds them; or first of all -, for a pipe",
    )


def game_text(words: list[str]) -> str:
    """The game in a command's arguments or the files that they name, or else in a pipe."""
    piped = sys.stdin and sys.stdin.readable() and not sys.stdin.isatty()
    texts = [text_of(word, alone=len(words) == 1) for word in words]
    if words == ["-"] or (piped and (not words or words[0] == "-")):
        texts[:1] = [read_text(sys.stdin.buffer, "The piped game", MOST_KB) + "\n"]
    text = " ".join(texts)
    if len(text) > MOST_KB * 1000:
        raise Problem(f"The game is longer than the limit of {MOST_KB} KB. Give one game.")
    return text


def text_of(word: str, alone: bool) -> str:
    # Among other words, `1` or `red` is part of the game even if a file has that name.
    has_suffix = re.fullmatch(r"[^=\n]*[^\W\d][^=\n]*\.[a-z]{2,4}", word[-200:], re.IGNORECASE)
    if has_suffix or (alone and os.path.exists(word)):  # noqa: PTH110 (Path fails on long words)
        with Path(word).open("rb") as file:
            return f"\n{read_text(file, word, MOST_KB)}\n"
    return word
