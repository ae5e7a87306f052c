"""The command line as a whole, and `mastermind run`."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from playing import firmware_with

from mastermind_sim.errors import Problem
from mastermind_sim.script import parse
from mastermind_tools.cli import COMMANDS, main
from mastermind_tools.pictures import strip

ROOT = Path(__file__).parent.parent
MODE = "from mastermind.modes import Mode\nclass Mine(Mode):\n    "


@pytest.fixture
def mastermind(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(words):
        status = main(words.split())
        return (status, *capsys.readouterr())

    return call


def test_run_prints_eight_lines_of_sixteen_and_a_picture(mastermind):
    status, out, err = mastermind("run --secret 3632 1 1 2 2 ok show hold=3 --png board.png")
    shown, final = (screen.splitlines() for screen in out.split("\n\n"))
    assert (status, err) == (0, "")
    assert [len(line) for line in final] == [16] * 8
    assert (shown[0][:2], final[0][:2], final[4][0]) == ("1.", "13", "0")
    with Image.open("board.png") as picture:
        assert picture.size == (544, 288)


def test_saves_last_only_with_a_data_folder(mastermind):
    mastermind("run --data saves 1 1 2 2 ok")
    assert " 2/10" in mastermind("run --data saves")[1]
    assert " 1/10" in mastermind("run")[1]


def test_a_script_as_people_type_it(mastermind):
    Path("s.txt").write_bytes(
        b"\xef\xbb\xbf# Knuth\r\n\r\n1, 1; 2\t2 OK # one\r\nWait = 5\rB 5\r\n"
    )
    clean = mastermind("run --secret 3632 1 1 2 2 ok wait=5 r2 5")
    assert mastermind("run --secret 3632 --script s.txt") == clean


@given(st.text())
def test_any_text_is_steps_or_a_sentence(text):
    try:
        steps = parse(text)
    except Problem as problem:
        assert "is not a step" in str(problem)
    else:
        assert parse(" ".join(steps)) == steps


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("run 7", "no peg 7 in this game"),
        ("run 9", "'9' is not a step"),
        ("run 1122", "one key at a time: 1 1 2 2"),
        ("run wait=1,500", "whole milliseconds"),
        ("run wait=99999999999", "up to 30 days"),
        ("run hold=shift", "'hold=shift' is not a step"),
        ("run --secret 1237", "4 digits, each 1 to 6"),
        ("run --secret 1123 --rules beginner", "4 different digits, each 1 to 4"),
        ("run --puzzle 1234", "five digits"),
        ("run --puzzle 12345 --secret 1234", "not both"),
        (
            "run --mode sudden",
            "no mode 'sudden'. The modes are course, crack_mine, cracker, master",
        ),
        ("run --mode _unknown_code", "no mode"),
        ("run --mode puzzle --secret 1234", "not both"),
        ("run --mode riddle --secret 1234", "not both"),
        ("run --mode versus --secret 1234", "would not use a secret"),
        ("run --mode match --puzzle 12345", "not both"),
        ("run --rules hard", "no rules called 'hard'"),
        ("run --rules 4x3-no-repeats", "cannot be played"),
        ("run --script missing.txt", "missing.txt"),
        ("run --firmware .", "has no main.py"),
        ("run --fast", "Unrecognized arguments: --fast"),
        ("bench everything", "no part 'everything'"),
        ("dance", "no command 'dance'"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(mastermind, words, named):
    status, out, err = mastermind(words)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert named in err


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("mastermind/modes/solo.py", MODE + "title = 'Zoë ♥'", "Zoë ♥"),
        ("mastermind/modes/solo.py", MODE + "title = 1 + '1'", "Error in solo.py line 3"),
        ("mastermind/pico.py", "class Pico", "cannot run: pico.py line 1"),
    ],
)
def test_a_makers_edit_takes_effect_or_is_located(mastermind, tmp_path, name, source, said):
    (firmware_with(tmp_path / "mine", "main.py", "", "") / name).write_text(source, "utf-8")
    _, out, err = mastermind("run --firmware mine --secret 3632")
    assert said in out + err
    assert "Solo" in mastermind("run --secret 3632")[1]


def test_any_mode_starts_by_its_name_and_a_makers_too(mastermind, tmp_path):
    assert "Think of a code" in mastermind("run --mode Crack-Mine")[1]
    firmware_with(tmp_path / "mine", "mastermind/modes/myOwn.py", "", MODE + "title = 'My own'")
    assert "My own 2/10" in mastermind("run --firmware mine --mode myown 1 1 2 2 ok")[1]
    assert "myOwn" in mastermind("run --firmware mine --mode other")[2]


@pytest.mark.parametrize("name", ["main.py", "mastermind/pico.py"])
def test_main_and_board_really_run(mastermind, tmp_path, name):
    path = firmware_with(tmp_path / "mine", name, "", "") / name
    source = path.read_text()
    path.write_text("print('Hello')\n" + source)
    assert mastermind("run --firmware mine")[::2] == (0, "Hello\n")
    path.write_text("\noops\n" + source)
    status, _, err = mastermind("run --firmware mine")
    assert status == 1 and f"{path.name} line 2 NameError" in err


def test_run_fails_even_if_a_later_key_restarts_the_firmware(mastermind, tmp_path):
    firmware_with(tmp_path / "mine", "addons/mine.py", "", "def on_guess(*_): 1 // 0")
    status, out, err = mastermind("run --firmware mine 1 1 2 2 ok cycle")
    assert "2/10" in out
    assert (status, err.count("\n")) == (1, 1) and "ZeroDivisionError" in err


def test_a_hint_under_a_scoring_bug_blames_the_scoring(make_device):
    device = make_device(secret="3632")
    device.patch("mastermind.engine.rules.score", lambda secret, guess: (2, 2))
    device.press("3 3 3 3 ok menu 1")
    assert "its scoring has a bug" in device.screen.words
    device.press("ok")
    assert "2/10" in device.screen


def test_the_device_takes_keys_and_codes_as_pupils_type_them(make_device):
    device = make_device(secret=1234)
    device.press("B 2 1 3 4 OK")
    assert device.screen.line(1) == ("1234", "0000")
    with pytest.raises(Problem, match="one key at a time: 1 1 2 2"):
        device.press("1122 ok")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"usage: mastermind {name}" in capsys.readouterr().out


def test_it_does_without_the_packages_that_lack_a_wheel_somewhere(tmp_path):
    script = """
import sys
sys.modules["littlefs"] = sys.modules["mpy_cross"] = None
from mastermind_tools.cli import main
print([main(words.split()) for words in ("run 1", "build out", "image -o a.uf2", "run --pico")])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"[0, 0, 1, 1]" in done.stdout and b"goes as source" in done.stdout
    assert done.stderr.count(b"need littlefs-python") == 2


def test_a_pipe_that_lacks_a_letter_stops_no_command(tmp_path):
    command = [sys.executable, "-m", "mastermind_tools", "copy", "Łukasz"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"?ukasz" in subprocess.check_output(command, cwd=tmp_path, env=environment)


def test_an_installed_wheel_works_outside_the_checkout(tmp_path):
    site = tmp_path / "site"
    install = ["install", "-q", "--no-deps", "--no-build-isolation", "--no-compile", "--target"]
    subprocess.run([sys.executable, "-m", "pip", *install, site, ROOT], check=True)
    assert not {"tools", "firmware", "main.py", "config.py"} & {p.name for p in site.iterdir()}

    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(site)}
        options = {"cwd": tmp_path, "env": environment, "text": True, "stderr": subprocess.PIPE}
        return subprocess.check_output([sys.executable, *words], **options)

    assert len(list(site.glob("mastermind*/py.typed"))) == 3
    assert str(site) in python("-c", "import mastermind; print(mastermind.__file__)")
    assert "1296 codes" in python("-m", "mastermind_tools", "run", "menu", "1")
    python("-m", "mastermind_tools", "build", "board")
    for name in ("main.py", "config.py", "mastermind/engine/solver/book.bin", "mastermind/app.mpy"):
        assert (tmp_path / "board" / name).is_file()
    for name in ("breadboard.md", "switches.md", "pictures/keypad.svg", "pictures/switches.svg"):
        assert (site / "mastermind_tools/from_project/hardware" / name).is_file()
    for tool in ("font", "translation"):
        with pytest.raises(subprocess.CalledProcessError) as refusal:
            python("-m", f"mastermind_tools.{tool}")
        assert "Name yours with --firmware" in refusal.value.stderr


def test_the_fixture_works_in_another_project_and_shows_the_screen(tmp_path):
    failing = "\ndef test_wrong(device):\n    assert 'Won' in device.screen\n"
    failing += "\ndef test_no_key(device):\n    device.press('9')\n"
    (tmp_path / "test_mine.py").write_text(failing)
    for copy in ("mine", "buggy"):
        firmware_with(tmp_path / copy, "main.py", "", "")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:xdist"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 failed" in result.stdout
    assert "There is no key '9'" in result.stdout and "device.py" not in result.stdout
    assert "|.          1  # |" in result.stdout


def test_the_manuals_pictures_are_what_their_scripts_give():
    for path in (ROOT / "docs/pictures").glob("*.png"):
        with Image.open(path) as kept:
            assert kept.tobytes() == strip(path.with_suffix(".txt")).tobytes(), path.name


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_in_the_docs_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("hardware/*.md")]
    for page in pages:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors_in(target), f"{page.name} links to #{anchor}"
