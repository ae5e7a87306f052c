"""Reads a lesson's code blocks, and does what they say in the current folder.

| Block | What is done |
|---|---|
| console | Each `$` command is run. It must succeed, and print what is shown, if anything is. |
| console fails | The same, but it must fail. |
| python | Saved as the file that the paragraph above names, or added to "the end of" it. |
| diff | Applied to the file that the paragraph above names, within "the function `name`". |
| keys | Pressed in the window that `mastermind play` opened. |
| screen | Compared with that window's screen. |
| sh, bat | Nothing: these install the project, which needs the network. |
"""

import ast
import io
import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from mastermind_tools import cli

LESSONS = Path(__file__).parents[2] / "docs" / "lessons"
FENCE = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
WINDOW_KEYS = {"Enter": "ok", "Esc": "menu"}


class Block(NamedTuple):
    kind: str
    body: str
    lead: str  # the paragraph above it

    @property
    def file(self):
        (name,) = set(re.findall(r"`([\w/-]+\.py)`", self.lead))
        return Path(name)


class Lesson:
    def __init__(self, name):
        page = (LESSONS / name).read_text(encoding="utf-8")
        self.text = re.sub("(?s)<!--.*?-->", "", page)  # the words for the browser
        self.blocks = [
            Block(found[1], found[2], sentence(self.text[: found.start()].split("\n\n")[-2]))
            for found in FENCE.finditer(self.text)
        ]

    def block(self, words):
        (found,) = (block for block in self.blocks if words in block.body)
        return found

    def answer(self, number):
        answers = self.text.partition("\n## Answers\n")[2].partition("\n## ")[0]
        return sentence(answers.split(f"**{number}.**")[1].split(f"**{number + 1}.**")[0])

    def table(self, first_heading):
        """The rows of the table that starts with this heading."""
        lines = self.text.split(f"\n| {first_heading} |")[1].split("\n\n")[0].splitlines()[2:]
        return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


class Reader:
    """Follows lessons as a pupil would."""

    def __init__(self):
        self.window = []  # the `mastermind run` that stands in for the open window

    def follow(self, blocks):
        for block in blocks:
            match block.kind:
                case "console" | "console fails":
                    self.type_commands(block)
                case "python":
                    save(block)
                case "diff":
                    edit(block)
                case "keys":
                    self.window += [WINDOW_KEYS.get(key, key) for key in block.body.split()]
                case "screen":
                    check(block.body, mastermind(self.window)[1])
                case _:
                    assert block.kind in ("sh", "bat") and "pip install" in block.body, block

    def type_commands(self, block):
        nothing, *entries = re.split(r"^\$ ", block.body, flags=re.MULTILINE)
        assert entries and not nothing, block
        for entry in entries:
            command, _, shown = entry.partition("\n")
            status, printed = self.run(shlex.split(command))
            assert status == block.kind.endswith("fails"), f"{command}\n{printed}"
            check(shown or "…", printed)

    def run(self, words):
        match words:
            case ["mastermind", "play", *options]:
                parse(words[1:])
                self.window = ["run", *options]
                return mastermind(self.window)
            case ["mastermind", *rest]:
                return mastermind(rest)
            case ["pytest", *rest]:
                return run_pytest(rest)
        raise AssertionError(f"No way to run {words}")


def sentence(text):
    return " ".join(text.split())


def check(shown, printed):
    """`…` stands for anything. Spaces at the ends of lines do not count."""
    shown, printed = (re.sub(r" +$", "", text, flags=re.M).rstrip() for text in (shown, printed))
    pattern = ".*".join(map(re.escape, shown.split("…")))
    assert re.fullmatch(pattern, printed, re.DOTALL), f"Shown:\n{shown}\n\nPrinted:\n{printed}"


def save(block):
    before = block.file.read_text() + "\n\n" if "the end of" in block.lead else ""
    block.file.write_text(before + block.body)


def edit(block):
    lines = block.body.splitlines(keepends=True)
    old, new = ("".join(line[1:] or line for line in lines if line[0] != sign) for sign in "+-")
    source = block.file.read_text()
    assert source.count(old) == 1, f"{block.file} should have this once:\n{old}"
    for name in re.findall(r"the function `(\w+)`", block.lead):
        functions = [n for n in ast.walk(ast.parse(source)) if getattr(n, "name", "") == name]
        assert any(old.strip() in ast.get_source_segment(source, n) for n in functions), name
    block.file.write_text(source.replace(old, new))


def parse(words):
    """Raises a Problem if `mastermind` would not understand these words."""
    parser = cli.Parser()
    import_module(f"mastermind_tools.commands.{words[0]}").add_arguments(parser)
    return parser.parse_intermixed_args(words[1:])


def mastermind(words):
    """The exit status, and all that a terminal would show."""
    with redirect_stdout(io.StringIO()) as terminal, redirect_stderr(terminal):
        return cli.main([str(word) for word in words]), terminal.getvalue()


def run_pytest(words):
    # A pupil has only this project's plugin. The developers' others would slow each start.
    plugins = ["--disable-plugin-autoload", "-p", "mastermind"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *plugins, *words],
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    return result.returncode, result.stdout + result.stderr
