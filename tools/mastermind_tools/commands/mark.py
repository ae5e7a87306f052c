"""Mark lesson 4: which bugs each pupil's tests catch, and whether they pass on the real game."""

import argparse
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from mastermind_tools.bugs import BUGS
from mastermind_tools.classwork.files import pupils_in, scratch_copy
from mastermind_tools.classwork.table import Table, add_class, report_on
from mastermind_tools.codebreaking.player_host import NOT_UTF8
from mastermind_tools.commands.copy import copy_firmware
from mastermind_tools.options import add_timeout
from mastermind_tools.wording import listing

HEADINGS = ("Pupil", "Tests", "Real game", *BUGS, "Caught", "Problem")
REAL = "real"
TEST_FILE = "handed_in.py"  # pytest could not import a file with any name that a pupil may have
PYTEST = "--capture=sys --tb=short --disable-plugin-autoload -p mastermind_sim.pytest_plugin"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_class(parser, "test_game.py")
    add_timeout(parser, 60, "one pupil's tests may take")


def run(args: argparse.Namespace) -> None:
    files = pupils_in(args.folder, "test_game.py")
    with suspects() as games:
        judge = partial(mark_in_process, files, games, args.timeout)
        report_on(args, HEADINGS, files, judge, partial(Table, HEADINGS))


def mark_in_process(files: dict[str, Path], games: Path, seconds: float, name: str) -> list[str]:
    """Runs this file as a program, so that nothing a pupil's tests do can stop the marking."""
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, name, files[name], games]
    try:
        printed = subprocess.run(command, input=b"", capture_output=True, timeout=seconds).stdout
        return json.loads(printed.splitlines()[-1])
    except subprocess.TimeoutExpired:
        return unmarked(name, f"took over {seconds:g} s. Look for a loop that never ends")
    except (ValueError, IndexError):
        return unmarked(name, "stopped Python")


@contextmanager
def suspects() -> Iterator[Path]:
    """A temporary folder that has a copy of the real game, and one with each bug."""
    with TemporaryDirectory() as games:
        for name in (REAL, *BUGS):
            copy_firmware(Path(games, name), BUGS.get(name))
        yield Path(games)


class Outcomes:
    """Runs TEST_FILE on one game. As a pytest plugin, it is told how each test went."""

    def __init__(self, game: Path) -> None:
        self.passed: set[str] = set()
        self.failed: dict[str, str] = {}  # why, by the test's name
        self.error = ""  # why the file could not be loaded
        sys.modules.pop(Path(TEST_FILE).stem, None)  # or pytest would run the last one again
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            options = [f"--firmware={game}", "-p", "no:faulthandler", "--confcutdir=."]
            status = pytest.main([TEST_FILE, *PYTEST.split(), *options], [self])
        if status in (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR):
            self.error = self.error or "it stops pytest, as exit() would"

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.error = reason_in(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        test = report.nodeid.partition("::")[2]
        if report.failed:
            self.failed.setdefault(test, reason_in(report))
        elif report.passed and report.when == "call":
            self.passed.add(test)


def reason_in(report: pytest.CollectReport | pytest.TestReport) -> str:
    """The pupil's line and pytest's message, which ends a traceback but heads a comparison."""
    text = report.longreprtext.replace("mastermind_sim.errors.Problem: ", "")
    line = re.findall(rf'{TEST_FILE}(?:"?, line |:)(\d+)', text)
    messages = re.findall(r"(?m)^E +(?:AssertionError: )?(.*)", text) or [text]
    message = messages[-1 if report.when == "collect" else 0][:200].removesuffix(".")
    return f"line {line[-1]}: {message}" if line else message


def mark(name: str, path: Path, games: Path) -> list[str]:
    """A row under HEADINGS. To catch a bug, one test must pass on the real game and fail on it."""
    with scratch_copy(path) as copy, chdir(copy.parent):
        copy.replace(TEST_FILE)
        real = Outcomes(games / REAL)
        if NOT_UTF8.search(real.error):
            return unmarked(name, "is not UTF-8 text. Save it as UTF-8")
        if real.error:
            return unmarked(name, f"cannot be loaded ({real.error})")
        if not (tests := real.passed.union(real.failed)):
            return unmarked(name, "has no tests. Each is a function whose name starts with test_")
        sound = tests.difference(real.failed)
        bugs = ["caught" if sound & set(Outcomes(games / it).failed) else "missed" for it in BUGS]
    failures = listing([f"{test} ({reason})" for test, reason in real.failed.items()])
    problem = failures and f"{name} fails on the real game: {failures}."
    verdict = "fails" if failures else "passes"
    return [name, str(len(tests)), verdict, *bugs, str(bugs.count("caught")), problem]


def unmarked(name: str, reason: str) -> list[str]:
    return [name, *[""] * (len(HEADINGS) - 2), f"{name} {reason.rstrip('.')}."]


if __name__ == "__main__":
    print("\n" + json.dumps(mark(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))))
