import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.drivers.connect import connect
from mastermind.drivers.oled import Oled
from mastermind_sim.desktop_board import DesktopBoard
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.saves import SaveFolder
from mastermind_sim.screen import NAMES, read_screen
from mastermind_tools.font import glyphs


def test_the_font_is_its_drawings_and_no_two_are_alike():
    font = glyphs()
    assert b"".join(font.values()) == Firmware().font()
    assert "".join(font).replace("space", " ") == NAMES
    assert len(set(font.values())) == len(font)


def test_zero_has_far_more_ink_than_o():
    ink = {name: int.from_bytes(glyphs()[name]).bit_count() for name in "0O"}
    assert ink["0"] > 1.6 * ink["O"]


@given(st.lists(st.dictionaries(st.integers(0, 127), st.integers(32, 123)), max_size=4))
def test_exactly_the_changed_cells_are_sent(frames):
    panel = Panel()
    panel.addressing = 0  # as another program may have left it
    folder = SaveFolder(None, untouched=True)
    oled = Oled(DesktopBoard(Firmware(), folder, panel, random.Random()), (4, 5, None))
    folder.close()
    connect(oled, {"offset": 0, "flip": 0})
    cells = bytearray(b" " * 128)
    oled.show(cells, 100)
    for changes in frames:
        changed, sent = sum(cells[at] != code for at, code in changes.items()), panel.bytes_drawn
        for at, code in changes.items():
            cells[at] = code
        oled.show(cells, 100)
        assert panel.bytes_drawn - sent == 8 * changed
        assert "".join(read_screen(panel)) == cells.decode()


def test_the_panel_lights_only_once_it_holds_the_picture(make_device):
    panel, lit_early = Panel(), []
    write = panel.write
    panel.write = lambda data: (
        write(data),
        lit_early.append(panel.lit and panel.bytes_drawn < 1024),
    )
    make_device(panel=panel)
    assert panel.lit and not any(lit_early)


def test_the_display_settings_can_be_found_by_keys_alone(make_device):
    device = make_device(panel=Panel("sh1106", upside_down=True))
    device.press("menu 5 3 2 3 1 2 ok menu menu menu")
    assert device.screen.side.endswith("1/10 Press 1-6")
    assert device.panel.contrast == 255


@pytest.mark.parametrize(
    ("text", "reason"),
    [("x" * 17, "Too long"), ("\n" * 8, "Too many lines"), ("Olé", "the font has no é")],
)
def test_text_that_cannot_be_shown_is_an_error(device, text, reason):
    with pytest.raises(ValueError, match=reason):
        device.board.app.ui.write(text)
