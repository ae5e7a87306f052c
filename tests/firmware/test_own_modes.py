"""A maker's own file in modes/."""

import re
from pathlib import Path

import pytest
from playing import RECIPES, firmware_with, guess, records, saved_game

from mastermind.blame import describe

PAGE = Path(__file__).parents[2] / "docs/modes.md"
(LIVES,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)
SUDDEN_DEATH = RECIPES["mastermind/modes/sudden.py"]
START = "from mastermind.modes import Mode\n\n\nclass Mine(Mode):\n"


def with_mode(folder, source):
    return firmware_with(folder / "mine", "mastermind/modes/mine.py", "", source)


@pytest.mark.parametrize("pico", [False, pytest.param(True, marks=pytest.mark.pico)])
def test_a_dropped_file_is_in_the_menu_and_a_broken_one_harms_only_itself(
    make_device, tmp_path, pico, request
):
    if pico:
        request.getfixturevalue("runtime")
    firmware = with_mode(tmp_path, SUDDEN_DEATH)
    (firmware / "mastermind/modes/broken.py").write_text("import nothing\n")
    device = make_device(firmware=firmware, pico=pico)
    device.choose("Mode", "broken")
    assert device.screen.words.startswith("Error in broken.py line 1")
    device.press("ok menu menu")
    device.choose("Mode", "Sudden death")
    assert "Sudden death" in device.screen
    guess(device, next(peg for peg in "123456" if peg not in device.saved.game.secret) * 4)
    assert "Game lost" in device.screen


def test_a_modes_memory_outlasts_the_switch(make_device, tmp_path):
    device = make_device(firmware=with_mode(tmp_path, LIVES), mode="mine", secret="3632")
    guess(device, "1111")
    device.cycle()
    assert "Lives: 2" in device.screen
    guess(device, "4444", "5555")
    assert "Game lost" in device.screen


@pytest.mark.parametrize(
    ("value", "kept"), [("-1", -1), ("'Zoë'", "Zoë"), ("[1.5, {'a': None}]", [1.5, {"a": None}])]
)
def test_a_mode_may_remember_any_plain_value(make_device, tmp_path, value, kept):
    source = START + f"    def play(self, guess):\n        self.game.memory['it'] = {value}\n"
    saved_game(tmp_path, mode="mine", ticks=1)
    device = make_device(firmware=with_mode(tmp_path, source), data=tmp_path)
    guess(device, "1111")
    device.cycle()
    assert "mine 1/10" in device.screen and device.saved.game.memory["it"] == kept


@pytest.mark.parametrize(("value", "said"), [("print", "Only numbers"), ("'x' * 9999", "too much")])
def test_what_cannot_be_saved_is_refused_by_its_file_and_entry(make_device, tmp_path, value, said):
    source = START + f"    def play(self, guess):\n        self.kept['it'] = {value}\n"
    device = make_device(firmware=with_mode(tmp_path, source), mode="mine")
    guess(device, "1111")
    assert device.screen.words.startswith("Error in mine.py line 6: ")
    assert said in device.error and "'it'" in device.error
    assert records(device).played() == 0


def test_what_is_slipped_into_a_remembered_list_is_refused_too(make_device, tmp_path):
    source = START + "    memory = {'seen': {}}\n    def play(self, guess):\n"
    source += "        self.game.memory['seen'][self.game.play(guess).black] = guess\n"
    device = make_device(firmware=with_mode(tmp_path, source), mode="mine")
    guess(device, "1111")
    assert device.screen.words.startswith("Error in mine.py line 7: To be remembered")
    assert device.error


@pytest.mark.parametrize("stop", ["quit()", "__import__('sys').exit()"])
def test_a_mode_that_exits_is_named(make_device, tmp_path, stop):
    firmware = with_mode(tmp_path, START + f"    def play(self, guess):\n        {stop}\n")
    (firmware / "mastermind/modes/gone.py").write_text(stop)
    device = make_device(firmware=firmware, mode="mine")
    device.choose("Mode", "gone")
    assert device.screen.words.startswith("Error in gone.py line 1")
    device.press("ok menu menu")
    guess(device, "1111")
    assert device.screen.words.startswith("Error in mine.py line 6") and device.error


def test_long_words_get_more_room_and_then_more_pages(make_device, tmp_path):
    source = START + "    def problem_with(self, guess):\n"
    source += "        return 'No! ' * {'1': 3, '2': 15}.get(guess[0], 40) + 'Stop'\n"
    source += "    def result(self):\n        return 'Donaudampfschifffahrt ' * 9\n"
    saved_game(tmp_path, guesses=["5555", "6666", "4444"], mode="mine")
    device = make_device(firmware=with_mode(tmp_path, source), data=tmp_path)
    for code, count in (("1111", 3), ("2222", 15)):
        guess(device, code)
        assert device.screen.words.count("No!") == count and device.screen.line(4)[0] == code
        device.choose("Undo")
    guess(device, "3333")
    assert device.screen.words.count("No!") == 28 and "OK: more" in device.screen
    device.press("ok")
    assert device.screen.words.endswith("No! Stop OK: go on")
    device.press("ok")
    device.choose("New game", "Yes")
    assert "Donaudampfschiff" in device.screen and not device.error


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("\nclass Mine:\n    pass", "mine.py line 2: It needs a class"),
        (START + "    def play(self):\n        pass", "mine.py line 5 TypeError"),
        ("from machine import Pin\nPin(15, Pin.OUT)\n" + START, "mine.py line 2"),
    ],
)
def test_a_mode_that_does_not_fit_is_named_at_its_own_line(make_device, tmp_path, source, said):
    source += "\n    title = 'mine'"
    device = make_device(firmware=with_mode(tmp_path, source))
    device.choose("Mode", "mine")
    if "1/10" in device.screen:
        guess(device, "3344")
        assert device.error
    assert device.screen.words.startswith("Error in " + said)


def test_a_modes_pegs_are_for_that_mode_alone(make_device, tmp_path):
    source = "from mastermind import kit\nkit.pegs('UVWXYZ')\n" + START
    device = make_device(
        firmware=with_mode(tmp_path, source + "    def start(self): kit.show('Hi')")
    )
    for mode, shown in (("mine", "U"), ("Solo", "1"), ("mine", "U")):
        device.choose("Mode", mode)
        device.press("1")
        assert device.screen[0][0] == shown and ("Hi" in device.screen) == (mode == "mine")


def test_a_hint_obeys_a_modes_own_rule(make_device, tmp_path):
    source = START + "    def problem_with(self, guess):\n        return 'No 1s' * ('1' in guess)\n"
    device = make_device(firmware=with_mode(tmp_path, source), mode="mine", secret="3632")
    device.choose("Hint")
    assert re.fullmatch("[2-6]{4}", device.screen.line(1)[0])


@pytest.mark.parametrize(("error", "place"), [("NameError", "rules.py"), ("ValueError", "mine.py")])
def test_the_engine_is_blamed_for_its_own_slips_and_not_for_its_refusals(error, place):
    files = ("modes/mine.py", "engine/rules.py")
    frames = "\n".join(f'  File "mastermind/{file}", line 4' for file in files)
    assert describe(f"Traceback\n{frames}\n{error}: no").startswith(place + " line 4")
