"""What pupils really write in an add-on."""

import pytest
from playing import firmware_with, guess, records, saved_game

from mastermind.engine.rules import EXPERT
from mastermind_sim.errors import Problem

KIT = "from mastermind import kit\n"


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
        ("def on_win():\n    pass", "mine.py TypeError: on_win() takes 0"),
        ("def onWin(guesses):\n    pass", "onWin is never called. Write def on_win(guesses)"),
        ("def on_lose():\n    pass", "Write def on_loss()"),
        ("import sys\nsys.exit()", "mine.py line 2 SystemExit"),
        (KIT + "kit.tune('C H')", "mine.py line 2 ValueError: H is not a note"),
        (KIT + "kit.beep('loud')", "mine.py line 2 TypeError"),
        (KIT + "kit.glyph('x', '#o#')", "mine.py line 2 ValueError: Draw with dots"),
        (KIT + "kit.memory['it'] = kit", "mine.py ValueError: Only numbers"),
        (KIT + "kit.memory['it'] = {5: 1}", "mine.py ValueError: To be remembered, a key"),
        (KIT + "kit.memory.setdefault('it', {})[5] = 1", "mine.py ValueError: To be remembered"),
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
    assert "Won in 1!" in device.screen and records(device).wins[0] == 1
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


def test_a_button_of_ones_own_can_speak(with_addon):
    source = "from machine import Pin\nbutton = Pin(20, Pin.IN, Pin.PULL_UP)\n"
    source += "button.irq(lambda pin: kit.say('It starts', kit.game().secret[0]), Pin.IRQ_FALLING)"
    device = with_addon(KIT + source)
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
    assert pages_of(device).startswith("Errorinmine.pyValueError:Thatistoomuch") and device.error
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


def test_a_tutorials_endless_blink_is_named_once_and_a_short_one_never(with_addon):
    device = with_addon("import time\ndef on_guess(*line):\n    time.sleep(3)")
    guess(device, "1111", "2222")
    assert not device.serial
    (device.firmware.top / "addons/mine.py").write_text("import time\nwhile 1:\n    time.sleep(1)")
    device.cycle()
    device.wait(20_000)
    assert device.serial.count("mine.py line 3 is keeping the game waiting") == 1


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
