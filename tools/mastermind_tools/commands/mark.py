"""Mark lesson 4: which bugs each pupil's tests catch, and whether they pass on the real game."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from mastermind_tools.classwork.marking import HEADINGS, mark, suspects, unmarked
from mastermind_tools.classwork.table import Table
from mastermind_tools.classwork.terminal import add_class, for_each, pupils_in, report_on
from mastermind_tools.codebreaking.player_process import add_timeout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class(parser, "test_game.py")
    add_timeout(parser, 60, "one pupil's tests may take")


def run(args: argparse.Namespace) -> None:
    files = pupils_in(args.folder, "test_game.py")
    with suspects() as games:

        def row_of(name: str) -> list[str]:
            return mark_in_process(name, files[name], games, args.timeout)

        report_on(args, HEADINGS, lambda: Table(HEADINGS, for_each(files, row_of)))


def mark_in_process(name: str, path: Path, games: Path, seconds: float) -> list[str]:
    """Runs this file as a program, so that nothing a pupil's tests do can stop the marking."""
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, name, path, games]
    try:
        printed = subprocess.run(command, input=b"", capture_output=True, timeout=seconds).stdout
        return json.loads(printed.splitlines()[-1])
    except subprocess.TimeoutExpired:
        return unmarked(name, f"took over {seconds:g} s. Look for a loop that never ends")
    except (ValueError, IndexError):
        return unmarked(name, "stopped Python")


if __name__ == "__main__":
    print("\n" + json.dumps(mark(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))))
