import json
import random
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import firmware_with, guess, saved_game

from mastermind import restore
from mastermind.engine.game import Game, State
from mastermind.engine.rules import BEGINNER
from mastermind_sim import Device, disk
from mastermind_sim.emulator import DISK, Pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.screen import read_screen

SAMPLE = (Path(__file__).parent / "saves" / "version-1").read_bytes()


def sealed(fields):
    body = json.dumps(fields).encode()
    return b"%08x " % crc32(body) + body


def test_a_save_from_version_1_opens_whole(make_device, tmp_path):
    (tmp_path / "game").write_bytes(SAMPLE)
    device = make_device(data=tmp_path)
    state = device.saved
    assert state.rules.fields() == BEGINNER.fields()
    assert state.settings == {"symbols": 0, "ticks": 1, "contrast": 64, "offset": 0, "flip": 0}
    assert state.records == [[2, 0, 0, 1, 4, 9, 3, 0, 0, 0, 1, 5], [0, 0, 1, 2] + [0] * 7 + [3]]
    assert [device.screen.line(n) for n in (1, 2)] == [("1122", "✓"), ("3526", "✓○○")]
    guess(device, "3632")
    device.wait(1000)
    device.press("ok")
    assert "After game 2/4 Lines Player 1 3 Player 2 6" in device.screen.words


def test_the_largest_save_fits_in_512_bytes():
    state = State()
    state.records = [[99_999] * 12] * 2
    state.game = Game(state.rules, "crack_mine")
    state.game.secret, state.game.lines = "1234", [("1234", 0, 0)] * 10
    state.game.notes = [20, 300, 19, 110, 110, 1]
    assert len(state.encode()) <= 512


def test_any_cut_or_flipped_bit_is_noticed():
    whole = SAMPLE.strip()
    cut = [whole[:length] for length in range(len(whole))]
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :]
        for at in range(len(whole))
        for bit in range(8)
    ]
    for damaged in cut + flipped:
        with pytest.raises(ValueError):
            restore.decode(damaged)


WORDS = "solo practice puzzle match master cracker crack_mine __init__ 1234 ---- 123".split()  # noqa: SIM905
scalars = st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats()
values = st.recursive(
    scalars | st.text(max_size=4) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=6,
)


@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.lists(st.integers(0, 11), min_size=1, max_size=3), values), max_size=3)
)
def test_nonsense_with_a_good_checksum_is_played_or_set_aside(tmp_path_factory, changes):
    fields = json.loads(SAMPLE[9:])
    for path, value in changes:
        holder, at = fields, path[0]
        for step in path[1:]:
            if isinstance(holder[at], list) and holder[at]:
                holder, at = holder[at], step % len(holder[at])
        holder[at] = value
    folder = tmp_path_factory.mktemp("fuzz")
    (folder / "game").write_bytes(sealed(fields))
    with Device(data=folder, seed=0) as device:
        if "The save" in device.screen:
            assert (folder / "aside1").read_bytes() == sealed(fields)
        device.press("ok 1 2 3 4 ok ok menu 1 ok ok menu 3 1")
        device.wait(1000)
        device.press("ok ok menu 6 4 ok")
        assert not device.error


def test_a_game_set_by_hand_disturbs_nothing(make_device, tmp_path):
    before = (saved_game(tmp_path, "6666", ["1122"], ticks=1) / "game").read_bytes()
    device = make_device(data=tmp_path, secret="3632")
    guess(device, "3632")
    assert device.screen.line(1) == ("3632", "✓✓✓✓")
    assert device.saved.records[0] == [0] * 12
    assert (tmp_path / "game").read_bytes() == before


def test_a_second_simulator_leaves_the_first_ones_save_alone(
    make_device, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("mastermind_sim.saves.WAIT_FOR_FOLDER_S", 0)
    first = make_device(data=saved_game(tmp_path, "3632", ["1122"]))
    second = make_device(data=tmp_path)
    guess(first, "1344")
    guess(second, "5555", "6666")
    assert "Another simulator" in capsys.readouterr().err
    assert [line[0] for line in first.saved.game.lines] == ["1122", "1344"]


def test_a_game_of_an_unknown_mode_costs_only_that_game(make_device, tmp_path):
    before = (saved_game(tmp_path, mode="sudden", ticks=1) / "game").read_bytes()
    device = make_device(data=tmp_path)
    assert "has a game that I cannot play" in device.screen.words
    assert (device.saved.game.mode, device.saved.settings["ticks"]) == ("solo", 1)
    assert (tmp_path / "aside1").read_bytes() == before


@pytest.mark.parametrize("slip", ["class Mode(Board)", "import nothing\nclass Mode(Board):"])
def test_a_makers_slip_in_a_mode_is_shown_and_the_save_stays(make_device, tmp_path, slip):
    name = "mastermind/ui/modes/practice.py"
    firmware = firmware_with(tmp_path / "mine", name, "class Mode(Board):", slip)
    device = make_device(data=saved_game(tmp_path, mode="practice"), firmware=firmware)
    assert device.screen.words.startswith("Error in practice.py line")
    assert not list(tmp_path.glob("aside*"))


def test_a_save_that_can_be_neither_read_nor_moved_is_not_overwritten(
    make_device, tmp_path, monkeypatch
):
    def fail(*_):
        raise OSError(5, "I/O error")

    before = (saved_game(tmp_path, "6666") / "game").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("mastermind.restore.read", fail)
        patch.setattr("mastermind_sim.desktop_board.DesktopBoard.rename", fail)
        device = make_device(data=tmp_path)
    device.press("ok")
    assert "The save cannot be read. It is kept, but" in device.screen.words
    device.press("ok")
    guess(device, "1122")
    assert device.screen.line(1)[0] == "1122"
    assert (tmp_path / "game").read_bytes() == before


def boot(runtime, image):
    pico = Pico(runtime, image, Panel())
    for gpio in range(6, 18):
        pico.set_pin(gpio, True)
    assert pico.run_until(lambda: pico.panel.lit, 1000)
    return pico


def tap(pico, *gpios):
    for gpio in gpios:
        for level in (False, True):
            pico.set_pin(gpio, level)
            pico.run(80)


@pytest.mark.pico
def test_a_power_cut_at_any_flash_write_or_erase_leaves_the_old_save_or_the_new(runtime, tmp_path):
    save = (saved_game(tmp_path, "6666") / "game").read_bytes()
    pico = boot(runtime, disk.pack(Firmware().files() | {"saves/game": save}))
    images = [pico.image()]

    def watch(*_):
        if pico.mcu.flash[DISK] != images[-1]:
            images.append(pico.image())

    pico.mcu.qspi[1].add_listener(watch)  # the flash chip's select line ends each command
    dice, erases, halfway = random.Random(0), 0, None
    for number in range(9):
        del images[:-1]
        tap(pico, 10, 10, 10 + number // 5, 10 + number % 5, 16)
        watch()
        found = []
        for before, after in zip(images, images[1:], strict=False):  # noqa: RUF007
            block = next(
                at
                for at in range(0, len(after), 4096)
                if after[at : at + 4096] != before[at : at + 4096]
            )
            changed = [at for at in range(block, block + 4096) if before[at] != after[at]]
            erases += all(after[at] == 0xFF for at in changed)
            cut = dice.choice(changed)
            torn = after[:cut] + before[cut:]
            for image in (before, torn, after):
                found.append(len(restore.decode(disk.unpack(image)["saves/game"]).game.lines))
            halfway = torn
        assert found == sorted(found) and set(found) == {number, number + 1}
    assert erases
    assert read_screen(boot(runtime, halfway).panel).line(8) == ("1123", "")


@pytest.mark.pico
def test_on_a_full_disk_play_goes_on_with_a_notice(runtime):
    image = disk.pack(Firmware().files())
    filesystem = disk.mount(image)
    size = (disk.PICO_BLOCKS - filesystem.used_block_count - 1) * 4088
    with filesystem.open("filler", "wb") as file:
        file.write(bytes(size))
    pico = boot(runtime, image)
    tap(pico, 10, 10, 11, 11, 16)
    pico.run(300)
    assert "Cannot save" in read_screen(pico.panel)
    tap(pico, 16, 10, 12, 13, 13, 16)
    pico.run(300)
    assert read_screen(pico.panel).line(2)[0] == "1344"
