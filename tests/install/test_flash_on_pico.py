"""Flashing a tiny firmware onto the emulated Pico, through mpremote over socket://."""

import re
from pathlib import Path

import pytest
from install_rig import (
    OLD_MICROPYTHON,
    REWIRED,
    TINY,
    VERSION_TWO,
    command_line,  # noqa: F401
    files_on,
    installed,
    over_usb,
    plugged_in,
    prints,
    read_files,
    refused,
    survey_of,
    write_files,
)

from mastermind_sim import disk
from mastermind_sim.serial_bridge import SerialBridge
from mastermind_tools.install import board
from mastermind_tools.install.checkup import check_files

pytestmark = pytest.mark.pico


@pytest.fixture(autouse=True)
def short_chunks(monkeypatch):
    """So that a file need not be long, and slow to emulate, to take several round trips."""
    monkeypatch.setattr(board, "CHUNK", 512)


@pytest.fixture
def one(tmp_path):
    return write_files(tmp_path / "one", TINY)


@pytest.fixture
def two(tmp_path):
    return write_files(tmp_path / "two", TINY | VERSION_TWO)


def backed_up(result):
    return read_files(Path(re.search(r"Backed up your .* to (.*)", result.out)[1]))


def test_an_empty_board_is_filled_and_a_second_run_writes_nothing(runtime, mastermind, one):
    write_files(one, {"mastermind/every_byte.bin": bytes(range(256)) * 3})
    pico = plugged_in(runtime, {}, display=False)
    result = over_usb(pico, mastermind, "flash", "--firmware", one)
    assert result.status == 0
    assert "No display answers" in result.out
    assert "Copied and verified 7 files" in result.out
    assert files_on(pico) == installed(one)
    assert prints(pico, b"version one")

    before = pico.image()
    assert "copied nothing" in over_usb(pico, mastermind, "flash", "--firmware", one).out
    assert pico.image() == before


def test_nothing_of_the_users_is_lost(runtime, mastermind, two):
    in_the_way = {
        "main.py": b"print('my robot')\n" + b"# a long story\n" * 40,
        "mastermind/ui/words.py": b"TITLE = 'my title'\n",
    }
    kept = {
        "config.py": REWIRED,
        "saves/game": b"\x00\x01",
        "lib/robot.py": b"",
        "mastermind/my_mode.py": b"A = 1",
    }
    # As plain mpremote leaves a board: with no manifest, and with CPython's litter.
    litter = {"mastermind/__pycache__/app.cpython-311.pyc": b"x"}
    pico = plugged_in(runtime, TINY | litter | in_the_way | kept)
    result = over_usb(pico, mastermind, "flash", "--firmware", two)
    assert backed_up(result) == in_the_way
    assert "Kept the board's own config.py" in result.out
    assert files_on(pico) == installed(two) | kept  # so no .py is left to hide a .mpy
    assert prints(pico, b"version two")


def test_fresh_backs_up_all_that_is_not_ours_and_removes_it(runtime, mastermind, one, two):
    addon = {"addons/mine.py": b"A = 1"}
    theirs = {"config.py": REWIRED, "saves/game": b"\1", "lib/a/b.py": b"", "log.csv": b"1,2"}
    pico = plugged_in(runtime, installed(write_files(one, addon)) | theirs)
    result = over_usb(pico, mastermind, "flash", "--firmware", two, "--fresh")
    assert backed_up(result) == addon | theirs
    assert files_on(pico) == installed(two)
    assert "lib" not in disk.mount(pico.image()).listdir("/")


def test_an_addon_a_time_py_and_a_watchdog_are_dealt_with(runtime, mastermind, one, two):
    theirs = {"addons/mine.py": b"A = 1"}
    watchdog = b"from machine import *\ndog = WDT(timeout=500)\nwhile 1: dog.feed(); idle()"
    files = installed(write_files(one, theirs))
    theirs |= {"time.py": b"print('tick')", "main.py": watchdog}
    pico = plugged_in(runtime, files | theirs)
    pico.run(300)
    assert "time.py in the way" in over_usb(pico, mastermind, "doctor").out
    assert backed_up(over_usb(pico, mastermind, "flash", "--firmware", two)) == theirs
    assert files_on(pico) == installed(two)


def test_a_boot_py_that_never_ends_is_named(runtime, mastermind, one, monkeypatch):
    # USB starts only after boot.py, so this one loops just when it is run again.
    boot = b"import machine, time\nwhile machine.mem32[0x50110040] & 1: time.sleep(1)"
    pico = plugged_in(runtime, installed(one) | {"boot.py": boot})
    monkeypatch.setattr(board, "GREETING_WAITS", (4,))
    result = over_usb(pico, mastermind, "doctor")
    assert refused(result, "never gets past boot.py, line 2", "--fresh")
    result = over_usb(pico, mastermind, "flash", "--firmware", one, "--fresh")
    assert backed_up(result) == {"boot.py": boot}


def test_source_replaces_precompiled_and_stale_files_go(runtime, mastermind, one, two):
    (one / "mastermind/ui/words.py").unlink()
    write_files(one, {"mastermind/ui/words/__init__.py": b"TITLE = 'a folder'"})
    pico = plugged_in(runtime, installed(one))
    result = over_usb(pico, mastermind, "flash", "--firmware", two, "--source")
    assert "Backed up" not in result.out
    assert files_on(pico) == installed(two, source=True)
    assert prints(pico, b"version two")


def test_an_interrupted_run_is_mended(runtime, mastermind, one, two, monkeypatch):
    write_files(two, {"mastermind/zebra.bin": bytes(2 * board.CHUNK)})
    pico = plugged_in(runtime, installed(one))
    write = board.Transport.raw_paste_write

    def pull_the_cable(transport, code):
        if b"'ab', b'AAAA" in code:  # the second half of the long file, which is all zeros
            transport.serial.write(code[:100])
            transport.serial.close()
        write(transport, code)

    with monkeypatch.context() as patch:
        patch.setattr(board.Transport, "raw_paste_write", pull_the_cable)
        result = over_usb(pico, mastermind, "flash", "--firmware", two)
    assert refused(result, "stopped answering", "same command again")
    assert "half installed: mastermind/zebra.bin" in check_files(survey_of(files_on(pico))).text

    result = over_usb(pico, mastermind, "flash", "--firmware", two)
    assert "Backed up" not in result.out
    assert files_on(pico) == installed(two)


def test_a_file_that_arrives_wrong_is_noticed(runtime, mastermind, one, two, monkeypatch):
    encode = board.b64encode
    monkeypatch.setattr(board, "b64encode", lambda data: encode(data.replace(b"two", b"tw0")))
    result = over_usb(plugged_in(runtime, installed(one)), mastermind, "flash", "--firmware", two)
    assert refused(result, "did not store mastermind/ui/words.mpy correctly")


def test_a_full_board_says_so(runtime, mastermind, one):
    write_files(one, {"mastermind/table.bin": bytes(1000)})
    photos = {"photos": bytes(347 * 4088)}
    pico = plugged_in(runtime, photos)
    assert refused(over_usb(pico, mastermind, "flash", "--firmware", one), "The board is full")
    assert photos.items() <= files_on(pico).items()


def test_one_bad_board_does_not_stop_the_rest(runtime, mastermind, one, two):
    good = [plugged_in(runtime, installed(version)) for version in (one, two)]
    bad = plugged_in(runtime, installed(one) | OLD_MICROPYTHON)
    before = bad.image()
    with SerialBridge(bad) as a, SerialBridge(good[0]) as b, SerialBridge(good[1]) as c:
        named = [word for bridge in (a, b, c) for word in ("--port", bridge.url)]
        result = mastermind("flash", "--all", "--firmware", two, *named)
    assert result.status == 1
    assert f"{a.url}: FAILED. The board has MicroPython 1.19.1, which is too old" in result.err
    assert "The game is on 2 of 3 boards" in result.err
    assert f"{b.url}: Copied and verified 1 file," in result.out
    assert f"{c.url}: Up to date" in result.out
    assert [files_on(pico) for pico in good] == [installed(two)] * 2
    assert bad.image() == before
    assert prints(bad, b"version one")


def test_a_program_that_is_not_the_game_takes_its_place(runtime, mastermind, one, tmp_path):
    loop = b"import time, words\nwhile True:\n    print(words.HELLO)\n    time.sleep_ms(200)\n"
    lamp = write_files(tmp_path / "lamp", {"main.py": loop, "words.py": b"HELLO = 'lamp on'"})
    pico = plugged_in(runtime, installed(one) | {"saves/game": b"mine"}, display=False)
    result = over_usb(pico, mastermind, "flash", "--firmware", lamp)
    assert "Copied and verified 2 files, and restarted the program" in result.out
    assert "display" not in result.out
    assert files_on(pico) == installed(lamp) | {"saves/game": b"mine"}
    assert prints(pico, b"lamp on")
    result = over_usb(pico, mastermind, "doctor")
    assert result.status == 0 and "The program's 2 files are whole" in result.out
