import csv
import re
from pathlib import Path

import pytest
from lesson_reader import mastermind

from mastermind_tools.commands.mark import mark, suspects

CATCHES_BUG_1 = """
def test_spare(device):
    device.press("1 1 2 2 ok")
    assert device.screen.line(1) == ("1122", "0")
"""
WRONG = "def test_wrong(device):\n    assert 'Won' in 'Solo'\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class/Ali").mkdir(parents=True)


@pytest.fixture(scope="module")
def games():
    with suspects() as games:
        yield games


def test_a_class_is_marked_and_nobody_spoils_it_for_the_others():
    Path("marks.txt").write_text("the teacher's")
    Path("class/Ali/test_game.py").write_text(f"open('marks.txt', 'w')\n{CATCHES_BUG_1}{WRONG}")
    Path("class/#1 Gus [7b].v2.py").write_text("import os\nos._exit(0)")
    status, printed = mastermind(["mark", "class", "--csv", "out.csv"])

    assert status == 0 and re.search(r"Ali +2 +fails +caught( +missed){3} +1\n", printed)
    assert re.search(r"(?m)^#1 Gus.*\n(.*\n)?Ali +2", printed), (
        "a pupil with no marks has a row too"
    )
    assert "'-" not in Path("out.csv").read_text(encoding="utf-8")
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        problems = [row["Problem"] for row in csv.DictReader(file)]
    assert problems == [
        "#1 Gus [7b].v2.py stopped Python.",
        "Ali fails on the real game: test_wrong (line 7: assert 'Won' in 'Solo').",
    ]
    assert Path("marks.txt").read_text() == "the teacher's"


def test_tests_that_never_end_are_stopped():
    Path("class/Bo.py").write_text("while True: pass")
    assert "Bo.py took over 0.2 s" in mastermind(["mark", "class", "--timeout", "0.2"])[1]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"def test_it(device)\n    pass", "cannot be loaded (line 1: SyntaxError"),
        (b"\nimport devise", "cannot be loaded (line 2: ModuleNotFoundError"),
        (b"exit()", "cannot be loaded"),
        (b"def check(device): pass", "has no tests"),
        (CATCHES_BUG_1.encode("utf-16"), "Save it as UTF-8"),
        ("name = 'Zoë'".encode("cp1252"), "Save it as UTF-8"),
    ],
    ids=["syntax", "import", "exit", "none", "UTF-16", "ANSI"],
)
def test_a_file_that_cannot_be_marked_gets_the_reason(games, content, reason):
    Path("class/Bo.py").write_bytes(content)
    _, *results, problem = mark("Bo.py", Path("class/Bo.py"), games)
    assert not any(results) and reason in problem


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("(device):\n    assert (1, '0') == (1, 'O')", "line 2: assert (1, '0') == (1, 'O'))."),
        ("(device):\n    device.press('1122')", "line 2: There is no key '1122'."),
        ("(devise):\n    pass", "line 1: fixture 'devise' not found)."),
    ],
)
def test_a_test_that_fails_on_the_real_game_gets_its_line_and_reason(games, source, reason):
    Path("class/Bo.py").write_text(f"def test_it{source}")
    assert f"test_it ({reason}" in mark("Bo.py", Path("class/Bo.py"), games)[-1]


def test_one_interpreter_can_mark_one_pupil_after_another(games):
    """As the browser does."""
    for source, real_game in [
        ("def test_it(): assert False", "fails"),
        ("def test_it(): 1", "passes"),
    ]:
        Path("class/#1 Gus [7b].v2.py").write_text(source)
        row = mark("Gus", Path("class/#1 Gus [7b].v2.py"), games)
        assert row[1:-1] == ["1", real_game, *["missed"] * 4, "0"]
