"""Reads a game as people write or paste it. Nothing is skipped, and nothing is guessed at."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver.survey import codes_left, suspects
from mastermind_sim.errors import Problem
from mastermind_sim.text_file import read_text
from mastermind_tools.codebreaking.codes import Line

from .guesses import read_guesses, spelt_as_in

MOST_KB = 20


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="*",
        metavar="GUESS=BLACK,WHITE",
        help="each guess so far, with its pegs in the right place (black, 0 on the device) "
        "and in a wrong place (white, O); or a file that holds them; or first of all -, for a pipe",
    )


def read_game(rules: Rules, words: list[str]) -> tuple[list[Line], Callable[[Code], str]]:
    """The guesses, which some code fits, and how to write a code in the same way as they are."""
    text = game_text(words)
    lines = read_guesses(rules, text)
    if 0 in codes_left(rules, lines):
        raise Problem(contradiction(rules, lines))
    return lines, partial(spelt_as_in, rules, text)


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


def contradiction(rules: Rules, lines: list[Line]) -> str:
    cause = f"No code fits once guess {codes_left(rules, lines).index(0) + 1} is counted."
    numbers = [str(index + 1) for index in suspects(rules, lines)]
    if not numbers:
        return f"{cause} At least two guesses are wrong, so check the key pegs of them all."
    either = " or ".join(filter(None, [", ".join(numbers[:-1]), numbers[-1]]))
    return f"{cause} Check the key pegs of guess {either}."
