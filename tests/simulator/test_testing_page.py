"""docs/testing.md, followed in a project of one's own."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playing import firmware_with

PAGE = (Path(__file__).parents[2] / "docs/testing.md").read_text(encoding="utf-8")
LAMP, *SAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
PLAYS = "def test_a_guess(device):\n    device.press('1 1 2 2 ok')\n"


def commands_under(heading):
    return re.search(rf"## {heading}\n.*?```\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()


@pytest.fixture
def shell(tmp_path):
    def run(command, typed=""):
        words = shlex.split(re.sub("^mastermind", "mastermind_tools", command))
        options = {"cwd": tmp_path, "input": typed, "text": True, "timeout": 100}
        result = subprocess.run([sys.executable, "-m", *words], capture_output=True, **options)
        return result.stdout + result.stderr

    return run


def with_line(folder, line):
    hook = f"def on_guess(guess, black, white):\n    {line}\n    pass\n"
    firmware_with(folder / "mine", "addons/mine.py", "", hook)


def save_lamp(folder):
    (folder / "lamp").mkdir()
    (folder / "lamp/main.py").write_text(LAMP)


@pytest.mark.pico
def test_the_lamp_passes_on_the_emulated_pico_too(runtime, shell, tmp_path):
    save_lamp(tmp_path)
    (tmp_path / "test_lamp.py").write_text(SAMPLES[0])
    assert "1 passed" in shell("pytest --pico")


def test_one_changed_pixel_fails_a_snapshot_and_is_shown(
    device, assert_pixels, tmp_path, request, monkeypatch
):
    monkeypatch.setattr(request.node, "path", tmp_path / "test_mine.py")
    monkeypatch.setattr(request.config.option, "update_screens", True)
    assert_pixels(device, "start")
    request.config.option.update_screens = False
    device.panel.memory[7][127] ^= 1
    with pytest.raises(AssertionError, match=r"differs from start\.now\.png"):
        assert_pixels(device, "start")
    assert (tmp_path / "screens/start.now.png").read_bytes() == device.png()


def test_a_wrong_key_is_reported_at_the_tests_own_line(shell, tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "def test_key(device):\n    device.press('9')\n"
        "def test_guess(device):\n    device.screen.line(0)"
    )
    out = shell("pytest")
    assert "There is no key '9'" in out and "test_mine.py:2" in out and "device.py" not in out
    assert "There is no guess 0" in out and "test_mine.py:4" in out and "screen.py" not in out
    assert "The screen" in out and "last lines printed" not in out


def test_a_program_without_a_display_shows_what_it_printed_last(shell, tmp_path):
    (tmp_path / "main.py").write_text("for n in range(100):\n    print('reading', n)\n1 / 0")
    (tmp_path / "test_mine.py").write_text("def test_it(device):\n    assert device.led")
    out = shell("pytest --firmware=.")
    assert "reading 99\n" in out and "reading 50" not in out and "The screen" not in out
    assert out.count("ZeroDivisionError") == 1


def test_the_samples_pass_and_coverage_sees_the_copy(shell, tmp_path):
    save_lamp(tmp_path)
    (tmp_path / "test_mine.py").write_text("\n\n".join(SAMPLES))
    firmware_with(tmp_path / "mine", "main.py", "", "")
    measure, report = commands_under("Coverage")
    assert f"{''.join(SAMPLES).count('def test_')} passed" in shell(f"{measure} --update-screens")
    shares = dict(re.findall(r"(?m)^mine/(\S+) +\d+ +\d+ +(\d+)%", shell(report)))
    assert int(shares["mastermind/app.py"]) > 60 and shares["mastermind/modes/match.py"] == "0"
    assert "|1.         1  # |" in (tmp_path / "screens/first-guess.txt").read_text()


def test_a_crash_or_a_changed_screen_fails_a_test_that_does_not_expect_it(shell, tmp_path):
    with_line(tmp_path, "1 / 0")
    (tmp_path / "test_mine.py").write_text(f"""
{PLAYS}
def test_restarted(device):
    device.press("1 1 2 2 ok")
    device.cycle()
    assert not device.error

def test_expected(device):
    device.press("1 1 2 2 ok")
    assert device.error

def test_unrecorded(device, assert_screen):
    assert_screen(device, "new")

def test_changed(device, assert_screen, request):
    request.config.option.update_screens = True
    assert_screen(device, "start")
    request.config.option.update_screens = False
    assert_screen(device, "start")
    device.press("5")
    assert_screen(device, "start")
""")
    out = shell("pytest --firmware=mine")
    assert set(re.findall(r"FAILED \S+::test_(\w+)", out)) == {
        "a_guess",
        "restarted",
        "unrecorded",
        "changed",
    }
    assert "1 passed" in out and "The firmware crashed" in out and "ZeroDivisionError" in out
    assert "new.txt yet" in out and re.search(r"\|\..{15}\| +\|5.{15}\|  <- differs", out)


@pytest.mark.parametrize("command", commands_under("The debugger")[:2])
def test_a_breakpoint_opens_the_debugger(shell, tmp_path, command):
    with_line(tmp_path, "breakpoint()")
    (tmp_path / "test_mine.py").write_text(PLAYS + "    assert device.screen.line(1)[1] == '0'\n")
    out = shell(command, typed="p guess\nprint(guess * 2)\nn\nc\n")
    assert "(Pdb) '1122'" in out and "11221122" in out
    assert "1 passed" in out or "2/10" in out


def test_a_misspelt_copy_gets_one_sentence(shell, tmp_path):
    (tmp_path / "test_mine.py").write_text(PLAYS)
    (sentence,) = shell("pytest --firmware=mien").strip().splitlines()
    assert "There is no folder" in sentence and "mastermind copy" not in sentence


def test_the_copy_is_found_by_a_test_that_changes_folder(shell, tmp_path):
    firmware_with(tmp_path / "mine", "main.py", "", "")
    moves = "def test_it(make_device, monkeypatch):\n    monkeypatch.chdir('..')\n    make_device()"
    (tmp_path / "test_mine.py").write_text(moves)
    assert "1 passed" in shell("pytest --firmware=mine")


def test_the_screen_is_saved_as_a_picture(device, tmp_path):
    device.save_png(tmp_path / "board.png")
    with Image.open(tmp_path / "board.png") as picture:
        lit = [[picture.getpixel((16 + 4 * x, 16 + 4 * y)) for x in range(128)] for y in range(64)]
    assert lit == [list(row) for row in device.panel.pixels()]


def test_patches_outlast_the_switch_and_reach_no_other_device(make_device):
    patched, other = make_device(), make_device()
    patched.patch("mastermind.modes.solo.Solo.title", "Mine")
    patched.patch("config.OK_KEY", 20)
    for device in (patched, other):
        device.cycle()
        device.press("1 1 2 2 ok")
    assert "Mine 2/10" in patched.screen and patched.edges(20)
    assert "Solo 2/10" in other.screen and other.module("config").OK_KEY == 16


def test_a_file_takes_its_new_content_only_when_it_is_closed(make_device, tmp_path):
    firmware = firmware_with(tmp_path / "mine", "main.py", "", "")
    (firmware / "main.py").write_text(
        "from machine import Pin\n"
        "def note(_):\n"
        "    for mode in 'wa':\n"
        "        with open('/saves/note', mode) as file:\n"
        "            file.write('é' + mode)\n"
        "Pin(20, Pin.IN).irq(note)\n",
        encoding="utf-8",
    )
    found = []
    for nth in (1, 2, 3):
        (tmp_path / "note").write_text("old")
        with make_device(firmware=firmware, data=tmp_path) as device:
            device.cut_power(at_write=nth)
            device.set_pin(20, True)
            device.wait(5)
        found.append((tmp_path / "note").read_text(encoding="utf-8"))
    assert found == ["old", "éw", "éwéa"]


def test_a_second_device_reads_config_again(make_device, tmp_path):
    config = firmware_with(tmp_path, "main.py", "", "") / "config.py"
    wiring = config.read_text()
    for name in ("Ann", "Bob"):
        config.write_text(f"{wiring}NAME = {name!r}\n")
        assert name == make_device(firmware=tmp_path).module("config").NAME
