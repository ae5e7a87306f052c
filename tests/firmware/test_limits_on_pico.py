"""What only real MicroPython can show: a flash erase, a deep stack and a small heap."""

import random

import pytest
from playing import BUILDS, firmware_wired, firmware_with, guess, saved_game

from mastermind.save import decode, encode
from mastermind_sim.firmware import Firmware
from mastermind_sim.script import parse, perform

pytestmark = [pytest.mark.pico, pytest.mark.usefixtures("runtime")]


def test_a_tap_that_is_wholly_within_a_flash_erase_counts(make_device, tmp_path):
    state = decode((saved_game(tmp_path) / "game").read_bytes())[0]
    state.kept["filler"] = {"so that every save erases": "x" * 600}
    (tmp_path / "game").write_bytes(encode(state))
    device = make_device(data=tmp_path, pico=True)
    flash = device.board.pico.flash
    device.press("1 1 2 2")
    device.down("ok")
    assert device.board.pico.run_until(lambda: flash.ready_at, 1000)
    device.down("5")
    device.advance(30)
    device.up("5")
    assert flash.ready_at
    device.wait(300)
    assert device.screen.line(2) == ("5...", "")


STACK = 0x20040100, 7936  # where it ends, and its size


def test_a_keypad_has_stack_to_spare_while_explain_is_compiled(make_device, tmp_path, monkeypatch):
    files = Firmware.files
    monkeypatch.setattr(Firmware, "files", lambda self, *_, **__: files(self, source=True))
    mine = firmware_wired(tmp_path / "mine", BUILDS["keypad"])
    data = saved_game(tmp_path, "3632", ["1122", "3632"])
    device = make_device(firmware=mine, data=data, pico=True)
    mcu, (end, size) = device.board.pico.mcu, STACK
    for address in range(end, end + size // 2, 4):
        mcu.write_uint32(address, 0x5A5A5A5A)
    device.press("menu")
    for key in "1" + "6" * 1000:  # 6 does nothing on Explain's page
        for move in (device.down, device.up):
            move(key)
            device.advance(5)
        if "1 Explain" not in device.screen:
            break
    device.wait_until("Par")
    spare = next(at for at in range(0, size, 4) if mcu.read_uint32(end + at) != 0x5A5A5A5A)
    assert spare >= 500 and not device.error


def test_a_key_that_has_lost_its_handler_recovers(make_device, tmp_path):
    source = (
        "from mastermind import kit\ndef on_guess(*line):\n    kit.addons.ui.keys.pins[9].irq(None)"
    )
    device = make_device(firmware=firmware_with(tmp_path, "addons/mine.py", "", source), pico=True)
    guess(device, "1122")
    device.choose("Hint")
    device.press("6")
    assert device.screen.line(2)[0] == "6..."


LEAVE = "choose=New game, choose=Yes, wait=1100"
# Each starts on a fresh solo board, and may end anywhere.
FEATURES = (
    f"1 1 2 2 ok menu r1 1 ok ok choose=Hint, {LEAVE}, choose=Explain, ok r1 menu",
    "1 1 2 2 ok menu ok 4 ok choose=Mode, choose=Course, choose=Keep for later, ok "
    f"{LEAVE}, ok choose=Mode, choose=Solo, choose=Yes, {LEAVE}, ok",
    "choose=Help, choose=Records, menu choose=Progress, choose=Classic",
    "choose=Setup, choose=Language, menu choose=Rules, choose=Custom, menu menu choose=Self-test",
    "choose=Mode, choose=Practice, choose=Mode, choose=Puzzle",
    "choose=Mode, choose=Match, choose=Mode, choose=You vs device",
    "choose=Mode, choose=Phone, choose=Code Master, choose=Mode, choose=Phone, choose=Code Cracker",
    "choose=Mode, choose=Crack mine, ok ok ok menu ok menu menu choose=Undo",
    "choose=Mode, choose=Riddles, choose=Hard, choose=Hint, menu",
    f"choose=Mode, choose=Slippery code, 1 1 2 2 ok {LEAVE}",
    f"choose=Setup, choose=Rules, choose=Expert, choose=Hint, 1 1 2 2 3 ok {LEAVE}, choose=Setup, "
    "choose=Rules, choose=Classic",
)


def test_every_feature_fits_a_heap_of_160_kb_with_no_restart(make_device):
    device = make_device(pico=True, heap_kb=160)
    restarts = []
    device.board.pico.on_reset = lambda: restarts.append(device.now)
    for steps in random.Random(1).sample(FEATURES, len(FEATURES)):
        perform(device, parse(steps))
        device.choose("Mode", "Solo")
    assert not restarts and not device.error
