"""What pupils really write in an add-on."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from playing import firmware_with, guess, records, saved_game

from mastermind.engine.rules import EXPERT
from mastermind_sim import Device
from mastermind_sim.errors import Problem

KIT = "from mastermind import kit\n"
MODE = "from mastermind.modes import Mode\nclass Mine(Mode):\n    pass\n"


@pytest.fixture
def with_addon(make_device, tmp_path):
    def make(source, name="mine.py", **options):
        mine = firmware_with(tmp_path / "copy", f"addons/{name}", "", source)
        return make_device(firmware=mine, data=saved_game(tmp_path, "3632"), **options)

    return make


def pages_of(device):
    """Reads every page that is waiting."""
    words = ""
    while "OK: go on" in device.screen or "OK: more" in device.screen:
        words += "".join("".join(device.screen[:7]).split())
        device.press("ok")
    return words


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("def on_win(guesses)\n    pass", "mine.py line 1 SyntaxError"),
        ("\nimport nothing", "mine.py line 2 ImportError"),
        ("def on_win(guesses):\n    1 / 0", "mine.py line 2 ZeroDivisionError"),
        ("def on_win():\n    pass", "mine.py line 1 TypeError: on_win() takes 0"),
        ("def on_guess(guess):\n    pass", "Write def on_guess(guess, black, white)"),
        ("\ndef on_wn(g):\n    pass", "line 2 NameError: on_wn is never called. Write def on_win"),
        ("def on_Win(g):\n    pass", "line 1 NameError: on_Win is never called"),
        (MODE, "line 2 TypeError: Move this mode to mastermind/modes/"),
        (KIT + "while True:\n    kit.beep()", "line 3 RuntimeError: The game cannot go on until"),
        (KIT + "kit.press('1122')", "line 2 ValueError: 1122 is not a key"),
        (KIT + "def paint():\n    pass\nkit.draw(paint)", "line 2 TypeError"),
        (KIT + "kit.draw(lambda it: it.pixel(0.5, 1, 1), 10)", "line 2 TypeError"),
        (KIT + "kit.menu('Go', print())", "line 2 TypeError: menu needs the name"),
        (KIT + "kit.ask('Why? ' * 9, print)", "line 2 ValueError: A question must fit"),
        (KIT + "kit.picture('#o#')", "line 2 ValueError: Draw with only dots and #"),
        (KIT + "kit.picture('cat.pbm')", "line 2 ValueError: There is no file cat.pbm"),
        ("def onWin(guesses):\n    pass", "onWin is never called. Write def on_win(guesses)"),
        ("import kit", "Write: from mastermind import kit"),
        ("from ssd1306 import SSD1306_I2C", "Use kit.draw"),
        ("n = 0\ndef on_win(guesses):\n    n += 1", "name it in a global line"),
        ("def on_lose():\n    pass", "Write def on_loss()"),
        ("import sys\nsys.exit()", "mine.py line 2 SystemExit"),
        (KIT + "kit.tune('C H')", "mine.py line 2 ValueError: H is not a note"),
        (KIT + "kit.beep('loud')", "mine.py line 2 TypeError"),
        (KIT + "kit.glyph('x', '#o#')", "mine.py line 2 ValueError: Draw with dots"),
        (KIT + "kit.memory['it'] = kit", "mine.py line 2 ValueError: Only numbers"),
        (KIT + "kit.memory['it'] = {5: 1}", "line 2 ValueError: To be remembered, a key"),
        (KIT + "kit.memory.setdefault('it', {})[5] = 1", "line 2 ValueError: To be remembered"),
        (KIT + "kit.pegs(['one', 'two'])", "mine.py line 2 ValueError: Each peg is one letter"),
        (KIT + "kit.memory['wins'] += 1", "mine.py line 2 KeyError"),
        (KIT + "kit.after(5, print())", "mine.py line 2 TypeError: after needs the name"),
        (KIT + "kit.after(5, lambda: [][0])", "mine.py line 2 IndexError"),
        (KIT + "kit.game().hide('12')", "mine.py line 2 ValueError: '12' cannot be the code"),
        (KIT + "kit.memory['it'] = []\nkit.memory['it'].append(kit)\n1 / 0", "mine.py line 4"),
    ],
)
def test_a_mistake_is_named_and_costs_neither_game_nor_save(with_addon, source, named):
    device = with_addon(source)
    device.wait(100)
    said = pages_of(device)
    guess(device, "3632")
    said += pages_of(device)
    assert said.startswith("Errorinmine.py") and named.replace(" ", "") in said
    assert "Won in 1!" in device.screen and records(device).wins[0] == 1
    assert device.error.startswith("Traceback")


@pytest.mark.pico
def test_a_mistake_is_named_on_the_pico_too(with_addon, runtime):
    device = with_addon(KIT + "def on_guess(*line):\n    kit.tune('H')", pico=True)
    guess(device, "1122")
    assert pages_of(device).startswith("Errorinmine.pyline3ValueError:Hisnotanote")
    guess(device, "3632")
    assert "Won in 2!" in device.screen and "ValueError" in device.error


def test_a_win_is_saved_before_an_add_on_that_never_ends_and_a_held_key_leaves_it_out(with_addon):
    forever = "    while True:\n        time.sleep(0.001)\n"
    source = f"{KIT}import time\ndef on_win(n):\n{forever}def on_start():\n    kit.say('Hi')"
    device = with_addon(source, name="my tune.py")
    device.press("ok 3 6 3 2 ok")
    device.advance(5000)
    assert device.screen.words.startswith("my tune.py line 4 keeps the game waiting. Use kit.after")
    assert device.screen.words.endswith("add-ons.") and records(device).wins[0] == 1
    device.down("1")
    device.cycle()
    device.up("1")
    device.press("menu menu")
    assert "Won in 1!" in device.screen


def test_pages_come_in_order_and_memory_outlasts_the_switch(with_addon):
    source = "kit.memory['starts'] = kit.memory.get('starts', 0) + 1\n"
    device = with_addon(KIT + source + "kit.say('Start', kit.memory['starts'])\nkit.say('{Go}')")
    assert pages_of(device) == "Start1{Go}"
    device.cycle()
    assert pages_of(device) == "Start2{Go}"


def test_a_call_that_was_put_off_comes_and_is_saved_while_the_panel_is_dark(with_addon):
    device = with_addon(KIT + "def late():\n    kit.memory['late'] = 1\nkit.after(300_000, late)")
    device.wait(299_000)
    assert not device.panel.lit and "_addons" not in device.saved.kept
    device.wait(1100)
    assert device.saved.kept["_addons"]["late"] == 1


def test_a_button_of_ones_own_can_speak_and_wakes_the_panel(with_addon):
    source = "from machine import Pin\nbutton = Pin(20, Pin.IN, Pin.PULL_UP)\n"
    source += "button.irq(lambda pin: kit.say('It starts', kit.game().secret[0]), Pin.IRQ_FALLING)"
    device = with_addon(KIT + source)
    device.wait(200_000)
    device.circuit.force(20, False)
    device.wait(20)
    assert device.screen.words == "It starts 3 OK: go on"


def test_a_mode_can_use_the_kit_with_no_add_on(make_device, tmp_path):
    source = KIT + "from mastermind.modes import Mode\nclass Mine(Mode):\n"
    source += "    def play(self, guess):\n        kit.say('You tried', guess)\n"
    mine = firmware_with(tmp_path, "mastermind/modes/mine.py", "", source)
    device = make_device(firmware=mine, mode="mine")
    guess(device, "1122")
    assert device.screen.words == "You tried 1122 OK: go on"


def test_a_list_of_high_scores_is_saved_as_it_grows(with_addon):
    source = "kit.memory.setdefault('scores', [])\ndef on_win(guesses):\n"
    source += "    kit.memory['scores'].append(guesses)\n    kit.say(dict(kit.memory.items()))"
    device = with_addon(KIT + source)
    guess(device, "1122", "3632")
    assert "{'scores': [2]}" in device.screen.words
    assert device.saved.kept["_addons"]["scores"] == [2]


@pytest.mark.parametrize("pico", [False, pytest.param(True, marks=pytest.mark.pico)])
def test_a_list_that_outgrows_its_room_keeps_what_it_had(with_addon, pico, request):
    if pico:
        request.getfixturevalue("runtime")
    source = "def on_guess(*line):\n    kit.memory.setdefault('log', []).append('x' * 2500)\n"
    device = with_addon(KIT + source, pico=pico)
    guess(device, "1122", "3344")
    assert pages_of(device).startswith("Errorinmine.pyline3ValueError:Thatistoomuch")
    assert "Clear it with .pop('log', None)" in device.error
    guess(device, "5566")
    assert device.saved.kept["_addons"]["log"] == ["x" * 2500]


def test_memory_has_the_methods_of_a_dictionary(with_addon):
    source = "it = kit.memory\nit.update({'a': 1, 'b': 2})\n"
    source += "kit.say(len(it), it.pop('a'), list(it.keys()), list(it.values()))\n"
    source += "it.clear()\nkit.say(len(it))"
    assert pages_of(with_addon(KIT + source)) == "21['b'][2]0"


def test_pegs_may_be_shown_as_other_numbers(with_addon):
    device = with_addon(KIT + "kit.pegs([6, 5, 4, 3, 2, 1])")
    guess(device, "1234")
    assert [line[0] for line in device.screen[:4]] == [*"6543"]


@pytest.mark.parametrize("name", ["mine.v2.py", "mine.PY"])
def test_a_name_that_cannot_be_imported_is_given_its_cure(with_addon, name):
    device = with_addon("pass", name=name)
    assert pages_of(device).endswith("asmallpy:mine.py") and name in device.error


def test_a_file_that_is_not_utf_8_is_named_before_it_garbles_a_word(with_addon):
    device = with_addon("")
    path = device.firmware.top / "addons/mine.py"
    path.write_text(KIT + "kit.say('Hi')  # by Zoë", encoding="cp1252")
    assert "addons/mine.py" in device.firmware.files()
    path.write_text(KIT + "kit.say('Zoë')", encoding="cp1252")
    with pytest.raises(Problem, match=r"addons/mine\.py is not saved as UTF-8"):
        device.cycle()


def test_a_tutorials_endless_blink_is_named_and_a_short_one_never(with_addon):
    device = with_addon("import time\ndef on_guess(*line):\n    time.sleep(3)")
    guess(device, "1111", "2222")
    assert device.screen.line(2)[0] == "2222"
    (device.firmware.top / "addons/mine.py").write_text("import time\nwhile 1:\n    time.sleep(1)")
    device.cycle()
    device.wait(20_000)
    assert device.screen.words.startswith("mine.py line 2 keeps the game waiting")


def test_a_busy_addon_does_not_keep_a_hint_from_coming(make_device, tmp_path):
    spinner = (
        "import time\n"
        "def spin():\n"
        "    kit.after(1, spin)\n"
        "    kit.show('*')\n"
        "    time.sleep_ms(2)\n"
        "def on_guess(guess, black, white):\n"
        "    spin()\n"
    )
    mine = firmware_with(tmp_path, "addons/mine.py", "", KIT + spinner)
    device = make_device(firmware=mine, secret="78123", rules=EXPERT)
    for key in [*"12345", "ok", "menu", "1"]:
        device.down(key)
        device.advance(50)
        device.up(key)
        device.advance(50)
    assert "5610 codes" in device.screen.words


def test_a_callback_named_like_a_hook_is_no_slip_and_held_or_given_keys_are_not_heard(with_addon):
    source = "def on_tap():\n    kit.press('R2, 5')\nkit.after(1, on_tap)\n"
    device = with_addon(KIT + source + "def on_key(key):\n    print(key)")
    device.hold("1")
    assert device.screen.line(1)[0] == "15.." and device.serial == "1\n"


def test_a_library_is_named_after_the_line_that_called_it(with_addon):
    device = with_addon("")
    (device.firmware.top / "lib").mkdir()
    (device.firmware.top / "lib/led.py").write_text("from machine import Pin\nPin(15, Pin.OUT)")
    (device.firmware.top / "addons/mine.py").write_text("import led")
    device.cycle()
    assert pages_of(device).startswith("Errorinmine.pyline1,inled.pyline2") and device.error


def test_an_animation_rests_in_the_dark_and_leaves_a_makers_led_alone(with_addon):
    source = "from machine import Pin\nPin('LED', Pin.OUT).on()\n"
    source += "kit.draw(lambda oled: print(oled.show()), 2000)"
    device = with_addon(KIT + source)
    device.wait(300_000)
    assert device.serial.count("\n") in (90, 91) and not device.panel.lit and device.led


def test_any_pbm_file_gives_its_own_pixels(tmp_path):
    with Device(firmware=firmware_with(tmp_path, "addons/mine.py", "", KIT)) as device:
        kit, disk = device.module("mastermind.kit"), device.board.files

        @given(
            st.integers(1, 20), st.integers(1, 5), st.randoms(), st.sampled_from(["", " ", "P4"])
        )
        def check(width, height, dice, kind):
            ink = [dice.randrange(2) for _ in range(width * height)]
            file, image = io.BytesIO(), Image.new("1", (width, height))
            image.putdata([255 * (1 - it) for it in ink])
            image.save(file, "ppm")
            plain = f"P1\r\n# by hand\r\n{width} {height}\r\n{kind.join(map(str, ink))}".encode()
            whole = disk.files["addons/it.pbm"] = file.getvalue() if kind == "P4" else plain
            picture = kit.picture("it.pbm")
            assert [picture.pixel(x, y) for y in range(height) for x in range(width)] == ink
            disk.files["addons/it.pbm"] = whole[:-1]
            with pytest.raises(ValueError, match="cut short"):
                kit.picture("addons/it.pbm")

        check()


def test_what_a_deleted_add_on_left_is_named_and_can_be_cleared(with_addon):
    device = with_addon(KIT + "kit.memory['old'] = 'x' * 3985")
    path, new = device.firmware.top / "addons/mine.py", "kit.memory['scores'] = [1, 2, 3]"
    path.write_text(KIT + new)
    device.cycle()
    assert "Clearitwith.pop('old',None)" in pages_of(device) and device.error
    path.write_text(KIT + "kit.memory.pop('old', None)\n" + new)
    device.cycle()
    assert device.saved.kept["_addons"] == {"scores": [1, 2, 3]}


def test_a_callback_is_not_taken_for_a_mode_that_was_only_listed(with_addon):
    source = "from machine import Pin\nPin(20, Pin.IN, Pin.PULL_UP).irq(lambda pin: kit.show('Hi'))"
    device = with_addon(KIT + source)
    (device.firmware.top / "mastermind/modes/mine.py").write_text(MODE)
    device.cycle()
    device.choose("Mode")
    device.press("ok menu menu")
    device.set_pin(20, False)
    device.wait_until("Hi", limit_ms=100)
