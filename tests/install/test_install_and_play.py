"""The three ways to install the real game, each played on the emulated Pico."""

import subprocess
import sys

import pytest
from install_rig import (
    command_line,  # noqa: F401
    files_on,
    installed,
    over_usb,
    plugged_in,
    prints,
    write_files,
)
from rp2040py.device.load_flash import decode_block

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.game.saves import first_game
from mastermind_sim.panel import Panel
from mastermind_sim.screen import read_screen
from mastermind_sim.serial_bridge import SerialBridge

pytestmark = pytest.mark.pico

PINS = {"1": 10, "2": 11, "3": 12, "4": 13, "5": 14, "6": 15, "ok": 16}


def source():
    paths = Firmware().paths()
    return {name: path.read_bytes() for name, path in paths.items() if path.suffix != ".pyi"}


def wait_for_the_game(pico):
    assert pico.run_until(lambda: pico.panel.lit, 10_000, step_ms=20), pico.serial
    pico.run(100)


def press(pico, keys):
    for key in keys.split():
        for high in (False, True):
            pico.set_pin(PINS[key], high)
            pico.run(50)


def column(pico, number, lines=slice(0, 4)):
    return "".join(line[number] for line in read_screen(pico.panel)[lines])


def test_flash_over_a_running_game_and_then_win(runtime, mastermind, tmp_path):
    # A line more changes a .mpy too. Most files stay the same, to save a minute.
    earlier = source() | {"mastermind/retired.py": b"A = 1"}
    for name in earlier:
        if name.endswith(".py") and name.count("/") < 2:
            earlier[name] = b"\n" + earlier[name]
    save = first_game(secret="3632")
    pico = plugged_in(runtime, installed(write_files(tmp_path / "earlier", earlier)) | save)
    wait_for_the_game(pico)
    press(pico, "5")
    assert column(pico, 0).startswith("5")

    result = over_usb(pico, mastermind, "flash")

    assert (result.status, result.err) == (0, "")
    backed_up, _ = result.out.splitlines()
    assert "Backed up your config.py and main.py to" in backed_up, "they may be a pupil's"
    assert files_on(pico) == installed() | save
    pico.panel.reset()  # so that only a restarted game can light it
    wait_for_the_game(pico)
    press(pico, "1 1 2 2 ok 3 6 3 2 ok")
    pico.run(200)
    assert [column(pico, number) for number in (0, 1, 14)] == ["1122", "3632", "3632"]
    assert column(pico, 1, slice(4, 8)) == "0000"


def test_the_source_as_it_is_plays_and_gives_way_to_ctrl_c(runtime, tmp_path):
    # To save minutes, the long files are there already. mpremote copies the rest.
    long = {name: text for name, text in source().items() if len(text) > 600 and "/" in name}
    short = write_files(tmp_path, {name: source()[name] for name in source().keys() - long.keys()})
    pico = plugged_in(runtime, long)
    with SerialBridge(pico) as bridge:
        words = f"connect {bridge.url} cp -r main.py config.py mastermind addons : + reset".split()
        subprocess.run([sys.executable, "-m", "mpremote", *words], cwd=short, check=True)
    assert files_on(pico) == source()
    wait_for_the_game(pico)
    press(pico, "4 2")
    assert column(pico, 0).startswith("42")

    pico.send(b"\x03")
    assert prints(pico, b">>> ")
    pico.send(b"6 * 7\r")
    assert prints(pico, b"42\r\n")


def test_the_pico_image_boots_into_the_game(runtime, mastermind, tmp_path):
    image = tmp_path / "game.uf2"
    assert mastermind("image", "-o", image, "--runtime", runtime).status == 0
    flash = disk.pack({"main.py": b"print('the old program')"})
    content = image.read_bytes()
    for start in range(0, len(content), 512):
        block = decode_block(content[start : start + 512])
        if (offset := block.flash_address - disk.PICO_START) >= 0:
            flash[offset : offset + 256] = block.payload

    pico = Pico(image, flash, Panel())
    wait_for_the_game(pico)
    press(pico, "6 5")
    assert column(pico, 0).startswith("65")
