import random
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from install_rig import (
    TINY,
    command_line,  # noqa: F401
    installed,
    make_uf2,
    refused,
    uf2_block,
    write_files,
)

from mastermind_sim import disk
from mastermind_sim.uf2 import Uf2

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
BOARDS = {
    "pico": (RP2040, b"Raspberry Pi Pico with RP2040", 0x100A0000, 352),
    "pico-w": (RP2040, b"Raspberry Pi Pico W with RP2040", 0x1012C000, 212),
    "pico2": (RP2350, b"Raspberry Pi Pico2 with RP2350", 0x10100000, 768),
    "pico2-w": (RP2350, b"Raspberry Pi Pico 2 W with RP2350", 0x10180000, 640),
}
PREAMBLE = uf2_block(0x10FFFF00, b"\xef" * 256, 0, 2, 0xE48BFF57)


def program_for(board, version=b"1.26.1"):
    """Its name straddles two blocks, and it ends in the middle of a sector."""
    noise = random.Random(1).randbytes
    return noise(240) + BOARDS[board][1] + b"MicroPython v" + version + b" " + noise(5000)


def runtime_for(board, version=b"1.26.1"):
    family = BOARDS[board][0]
    return (PREAMBLE if family == RP2350 else b"") + make_uf2(program_for(board, version), family)


@pytest.fixture
def image(mastermind, tmp_path):
    def make(board, runtime, output="game.uf2"):
        (tmp_path / "runtime.uf2").write_bytes(runtime)
        options = ["--runtime", tmp_path / "runtime.uf2", "--board", board]
        firmware = write_files(tmp_path / "mine", TINY)
        return mastermind("image", "-o", tmp_path / output, "--firmware", firmware, *options)

    return make


@pytest.mark.parametrize("board", BOARDS)
def test_the_structure_of_each_image(image, tmp_path, board):
    family, _, start, blocks = BOARDS[board]
    result = image(board, runtime_for(board))
    assert "replaces everything on the board" in result.out
    assert ("only their structure checked" in result.out) == (board != "pico")

    content = (tmp_path / "game.uf2").read_bytes()
    assert content.startswith(PREAMBLE) == (family == RP2350)
    rows = list(struct.iter_unpack("<8sIIIIII256s220x4s", content.removeprefix(PREAMBLE)))
    # The board's old files had longer histories, so any block left over from them would win.
    offset = start - 0x10000000
    flash = bytearray(offset) + disk.pack({f"old/{n}": b"x" for n in range(40)}, blocks)
    for index, (magic, flags, address, size, number, total, chip, page, end) in enumerate(rows):
        assert (magic, end) == (b"UF2\nWQ]\x9e", b"\x30\x6f\xb1\x0a")
        assert (flags, size, number, total, chip) == (0x2000, 256, index, len(rows), family)
        assert address == rows[index - index % 16][2] // 4096 * 4096 + index % 16 * 256
        assert address < start + blocks * 4096
        flash[address - 0x10000000 : address - 0x10000000 + 256] = page
    assert len(rows) % 16 == 0
    assert flash.startswith(program_for(board))
    assert flash[0x1500:0x2000] == b"\xff" * 0xB00
    assert disk.unpack(flash[offset:]) == installed(tmp_path / "mine")


@pytest.mark.parametrize(
    ("board", "runtime", "reason"),
    [
        ("pico", runtime_for("pico2"), "is for an RP2350, but a Pico needs"),
        ("pico2-w", runtime_for("pico-w"), "is for an RP2040, but a Pico 2 W needs"),
        ("pico2", make_uf2(b"x", 0xE48BFF5A), "RISC-V"),
        ("pico", make_uf2(b"x", 0x1234), "another chip"),
        ("pico", runtime_for("pico-w"), "is for a Pico W, not a Pico"),
        ("pico2-w", runtime_for("pico2"), "is for a Pico 2, not a Pico 2 W"),
        ("pico", runtime_for("pico", b"1.22.2"), "MicroPython 1.22, which is too old"),
        ("pico", runtime_for("pico")[:-512], "not a whole UF2"),
        ("pico", b"<html>", "not a whole UF2"),
        ("pico", uf2_block(0x100A0000, b"", 0, 1, RP2040), "already fills"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_runtime_is_refused(image, tmp_path, board, runtime, reason):
    assert refused(image(board, runtime), reason, "micropython.org/download/RPI_PICO")
    assert not (tmp_path / "game.uf2").exists()


def test_an_unknown_runtime_for_the_right_chip_gets_a_warning(image):
    result = image("pico", make_uf2(b"another maker's board"))
    assert result.status == 0
    assert "does not call itself MicroPython for the Pico" in result.out


def test_only_an_earlier_image_is_overwritten(image, tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    assert refused(image("pico", runtime_for("pico"), "essay.txt"), "--force")
    assert refused(image("pico", runtime_for("pico"), "runtime.uf2"), "already exists")
    assert (tmp_path / "essay.txt").read_text() == "mine"
    assert [image("pico", runtime_for("pico")).status for _ in range(2)] == [0, 0]


@given(st.dictionaries(st.integers(0, 200), st.binary(min_size=1, max_size=256), min_size=1))
def test_encoding_keeps_every_page_and_pads_with_erased_flash(pages):
    uf2 = Uf2(RP2040)
    for number, content in pages.items():
        uf2.put(0x10000000 + number * 256, content)
    decoded = Uf2.decode(uf2.encode()).pages
    assert len(decoded) == 16 * len({number // 16 for number in pages})
    for address, page in decoded.items():
        assert page == pages.get((address - 0x10000000) // 256, b"").ljust(256, b"\xff")
