import shutil
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import firmware_with, with_mode

from mastermind.clock import Clock
from mastermind.drivers import font
from mastermind.drivers.display import ACROSS, DOWN
from mastermind.drivers.font import BOLD, HIGHLIGHT
from mastermind.ui import Canvas
from mastermind_sim import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.screen import cells_by_pixels, marked
from mastermind_tools.font import make_font, pack, read_glyphs

GLYPHS = read_glyphs(Firmware().package / "drivers" / "font.txt")
DRAWN = {glyph.letter: int.from_bytes(glyph.pixels) for glyph in GLYPHS}


def test_the_font_is_its_drawings_and_each_reads_back_as_itself():
    assert pack(GLYPHS) == Firmware().font()
    known = cells_by_pixels(Firmware().font())
    for glyph in GLYPHS:
        for marks in (0, HIGHLIGHT, BOLD) if glyph.letter not in "▏▕█▄" else (0,):
            assert known[marked(glyph.pixels, marks)].plain == glyph.reads_as


def test_the_font_has_german_french_and_spanish():
    letters = "äöüß" "àâæçèéêëîïôùûÿœ" "áíñóú"  # fmt: skip
    assert set(letters + letters.upper() + "¿¡«»") <= DRAWN.keys()


def test_names_in_latin_letters_show(make_device, tmp_path):
    names = "João Nicolò Łukasz Åsa İpek Dvořák Søren Ştefan Žofia Győző"
    mine = firmware_with(
        tmp_path, "addons/it.py", "", f"from mastermind import kit\nkit.say({names!r})"
    )
    assert make_device(firmware=mine).screen.words.startswith(names)


def test_key_pegs_and_symbols_differ_by_many_pixels():
    assert DRAWN["●"].bit_count() > 1.6 * DRAWN["○"].bit_count()
    for first, second in combinations("◆▲♥■✚★", 2):
        assert (DRAWN[first] ^ DRAWN[second]).bit_count() >= 10, (first, second)


def test_a_makers_glyph_goes_into_their_font_alone(make_device, tmp_path):
    built_in = Firmware().font()
    mine = with_mode(tmp_path, 'title = "Zoë ♫ Ж"')
    assert "Zoë □ □ 1/10" in make_device(firmware=mine, mode="mine").screen
    with (mine / "mastermind/drivers/font.txt").open("a", encoding="utf-8") as drawings:
        drawings.write("\r\n♫\r\n" + "..#..##.\r\n" * 8)
    make_font(["--firmware", str(mine)])
    assert "Zoë ♫ □ 1/10" in make_device(firmware=mine, mode="mine").screen
    assert Firmware().font() == built_in


@given(st.dictionaries(st.sampled_from("\0\1A\x7f●éŽ♫Ж😀"), st.binary(min_size=8, max_size=8)))
def test_a_letter_that_is_added_or_redrawn_gets_its_drawing_and_spoils_no_other(drawn):
    with Device() as device:
        font, canvas = (
            device.module("mastermind.drivers.font"),
            device.module("mastermind.ui").Canvas(),
        )
        font.cells("♫")  # a box, for now
        for letter, drawing in drawn.items():
            font.add(letter, drawing)
        canvas.write(0, 0, "".join(drawn) + "Bñ")
    wanted = [*drawn.values(), *(DRAWN[it].to_bytes(8) for it in "Bñ")]
    assert canvas.picture.rstrip(b"\0") == b"".join(wanted).rstrip(b"\0")


@pytest.mark.parametrize(
    ("more", "named"),
    [("♫\n" + "..#.\n" * 8, "drawing of ♫"), ("é\n" + "..#..##.\n" * 8, "é twice")],
)
def test_a_slip_in_a_drawing_is_named(tmp_path, more, named):
    mine = firmware_with(tmp_path, "main.py", "", "")
    with (mine / "mastermind/drivers/font.txt").open("a", encoding="utf-8") as drawings:
        drawings.write("\n" + more)
    with pytest.raises(Problem, match=named):
        make_font(["--firmware", str(mine)])


def test_the_font_of_a_zip_is_not_made_where_it_would_be_lost(tmp_path):
    mine = firmware_with(tmp_path / "mine", "main.py", "", "")
    with pytest.raises(Problem, match="Unpack it"):
        make_font(["--firmware", shutil.make_archive(mine, "zip", mine)])


@given(st.lists(st.dictionaries(st.integers(0, 1023), st.integers(0, 255)), max_size=4))
def test_only_changes_and_the_short_gaps_between_them_are_sent(frames):
    with Device() as device:
        panel, hardware = device.panel, device.module("mastermind.pico").Pico()
        panel.addressing = 0  # as another program may have left it
        parts = device.module("mastermind.drivers.parts")
        oled, picture = parts.display_for(hardware, Clock(int), hardware.config()), bytearray(1024)
        oled.show(picture, 100)
        for changes in frames:
            changed = sorted(at for at, byte in changes.items() if picture[at] != byte)
            gaps = [b - a - 1 for a, b in pairwise(changed) if a // 128 == b // 128]
            sent = panel.bytes_drawn
            for at, byte in changes.items():
                picture[at] = byte
            oled.show(picture, 100)
            assert panel.bytes_drawn - sent == len(changed) + sum(it for it in gaps if it <= 16)
            assert b"".join(panel.pages()) == picture


@given(st.integers(-20, 20), st.integers(-20, 20), st.sampled_from([ACROSS, DOWN]), st.text())
def test_nothing_is_drawn_outside_the_picture(x, y, step, text):
    """CPython checks each index, where a board would overwrite whatever lay beyond."""
    canvas = Canvas()
    canvas.put(x, y, font.cells(text), step)
    canvas.restyle(x, y, len(text) * (step == ACROSS), HIGHLIGHT)
    inside = [at for n in range(len(text)) if 0 <= (at := 8 * x + 128 * y + n * step) < 1024]
    assert {at - at % 8 for at, byte in enumerate(canvas.picture) if byte} <= set(inside)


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
    assert "Solo 1/10" in device.screen
    assert device.panel.contrast == 255
