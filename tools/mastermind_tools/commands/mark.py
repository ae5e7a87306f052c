"""Mark lesson 4: which bugs each pupil's tests catch, and whether they pass on the real game."""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from mastermind_tools.classwork.marking import HEADINGS, mark, suspects, unmarked
from mastermind_tools.classwork.table import Table, is_our_csv
from mastermind_tools.classwork.terminal import CORES, add_class, print_table, pupils_in
from mastermind_tools.codebreaking.player_process import add_timeout
from mastermind_tools.codebreaking.progress import progress_bar
from mastermind_tools.output import Output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class(parser, "test_game.py")
    add_timeout(parser, 60, "one pupil's tests may take")


def run(args: argparse.Namespace) -> None:
    files = pupils_in(args.folder, "test_game.py")
    output = args.csv and Output(args.csv, partial(is_our_csv, HEADINGS), args.force)
    table = Table(HEADINGS, [])
    with suspects() as games, progress_bar(len(files)) as report, ThreadPoolExecutor(CORES) as pool:
        for row in pool.map(partial(mark_in_process, games, args.timeout), files, files.values()):
            table.rows.append(row)
            report("Marking", 1)
    print_table(table)
    if output:
        output.write(table.as_csv())
        print(f"\nWrote {args.csv}.")


def mark_in_process(games: Path, seconds: float, name: str, path: Path) -> list[str]:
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
