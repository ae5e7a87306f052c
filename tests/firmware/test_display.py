import shutil
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import firmware_with, with_mode

from mastermind.clock import Clock
from mastermind.drivers import font
from mastermind_sim import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel
from mastermind_sim.screen import cells_by_pixels, read_screen
from mastermind_tools.font import make_font, pack, read_glyphs

GLYPHS = read_glyphs(Firmware().package / "drivers" / "font.txt")
DRAWN = {glyph.letter: int.from_bytes(glyph.pixels) for glyph in GLYPHS}


def test_the_font_is_its_drawings_and_each_reads_back_as_itself():
    assert pack(GLYPHS) == Firmware().font()
    known = cells_by_pixels(Firmware().font())
    for glyph in GLYPHS:
        for marks in (0, font.HIGHLIGHT, font.BOLD) if glyph.letter not in "▏▕█▄" else (0,):
            assert known[font.marked(glyph.pixels, marks)].plain == glyph.reads_as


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


@given(st.lists(st.dictionaries(st.integers(0, 127), st.integers(32, 126)), max_size=4))
def test_each_line_is_sent_from_its_first_change_to_its_last(frames):
    with Device() as device:
        check_frames(device, device.panel, frames)


def check_frames(device, panel, frames):
    def picture():
        return [font.cells(bytes(cells[at : at + 16]).decode()) for at in range(0, 128, 16)]

    panel.addressing = 0  # as another program may have left it
    hardware, clock = device.module("mastermind.pico").Pico(), Clock(int)
    oled = device.module("mastermind.drivers.parts").display_for(hardware, clock, hardware.config())
    cells = [ord(" ")] * 128
    oled.show(picture(), 100)
    for changes in frames:
        changed = [divmod(at, 16) for at, code in changes.items() if cells[at] != code]
        lines = [[x for y, x in changed if y == line] for line in range(8)]
        sent = panel.bytes_drawn
        for at, code in changes.items():
            cells[at] = code
        oled.show(picture(), 100)
        assert panel.bytes_drawn - sent == 8 * sum(max(it) - min(it) + 1 for it in lines if it)
        assert "".join(read_screen(panel)) == bytes(cells).decode()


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
