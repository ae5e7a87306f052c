"""The board's words keep their places, and nothing that a player has made is lost unasked."""

import pytest
from playing import firmware_with, guess, records, saved_game, with_mode

from mastermind.engine.rules import EXPERT

KIT = "from mastermind import kit\n"


def test_the_legend_retires_and_then_a_guess_changes_only_its_pegs_and_the_counter(device):
    guess(device, "1122")
    assert "right row=0" in device.screen
    guess(device, "3632")
    device.wait(1000)
    device.press("ok")
    device.cycle()
    wrong = [code for code in map(str, range(1111, 1167)) if not code.strip("123456")]
    for x, code in enumerate([it for it in wrong if it != device.saved.game.secret][:9]):
        for key in [*code, "ok"]:
            before = device.screen
            device.press(key)
            for y, (old, new) in enumerate(zip(before, device.screen, strict=True)):
                changed = {at for at in range(16) if old[at] != new[at]}
                assert changed <= {x, x + 1} | ({11, 12} if y == 4 else set())


def test_on_five_rows_no_count_looks_like_a_key_peg(make_device):
    device = make_device(rules=EXPERT, secret="24772")
    guess(device, "11335")
    assert device.screen.column(0)[6:] == "--" and device.screen.line(1) == ("11335", "")
    guess(device, "11111", "33333", "55555")
    assert device.screen.side.endswith("# of 0 # of O")
    device.choose("Help", "Key pegs")
    device.press("ok 1")
    assert "two numbers count the key pegs" in device.screen.words


@pytest.mark.parametrize("leave", [["New game"], ["Mode", "Solo"], ["Setup", "Rules", "Beginner"]])
@pytest.mark.parametrize("mode", ["cracker", "master"])
def test_a_code_or_a_guess_that_was_read_aloud_is_not_dropped_unasked(make_device, mode, leave):
    device = make_device(mode=mode)
    guess(device, "1122")
    before = device.screen
    device.choose(*leave, "No")
    assert device.screen == before
    device.choose("New game", "Yes")
    assert "1122" not in repr(device.saved.fields())


def test_a_half_typed_code_outlasts_a_change_of_language(make_device):
    device = make_device(mode="master")
    device.press("4 5")
    device.choose("Setup", "Language", "Deutsch")
    device.press("menu 6 1 ok")
    assert device.saved.game.secret == "4561"


def test_correcting_a_game_that_is_won_does_not_win_it_again(make_device, tmp_path):
    counter = KIT + "def on_win(guesses):\n    kit.memory['wins'] = kit.memory.get('wins', 0) + 1"
    mine = firmware_with(tmp_path, "addons/mine.py", "", counter)
    device = make_device(firmware=mine, mode="master", secret="3632")
    device.press("3 6 3 2 ok ok menu ok ok ok ok")
    assert device.saved.kept["_addons"] == {"wins": 1} and "Found in 1" in device.screen


def test_a_modes_memory_is_this_games_own(make_device, tmp_path):
    body = """memory = {"lives": 3, "seen": []}
def play(self, guess):
    self.memory["lives"] -= 1
    self.memory["seen"].append((guess, 1))
def label(self):
    return f"{self.memory['lives']}{self.memory['seen']}"[:8]"""
    device = make_device(firmware=with_mode(tmp_path, body), mode="mine")
    guess(device, "1122")
    device.cycle()
    assert "2[('1122" in device.screen
    device.choose("New game")
    assert "3[]" in device.screen


RULES = "from mastermind.engine.rules import Rules\n"


@pytest.mark.parametrize(
    "body",
    [
        RULES + "rules = Rules(3, 4, True, 6)\ndef start(self):\n    self.game.hide('123')",
        "def start(self):\n    " + RULES + "    self.game.set_up(Rules(3, 4, True, 6), '123', [])",
    ],
)
def test_a_mode_can_have_a_board_of_its_own(make_device, tmp_path, body):
    device = make_device(firmware=with_mode(tmp_path, body))
    device.choose("Mode", "mine")
    guess(device, "132")
    assert device.screen.line(1) == ("132", "0OO") and "2/6" in device.screen
    device.choose("Mode", "Solo", "Yes")
    device.wait(1000)
    device.press("ok")
    assert device.screen.rows == 4


def test_bad_rules_name_their_limit_at_the_makers_line(make_device, tmp_path):
    device = make_device(firmware=with_mode(tmp_path, RULES + "rules = Rules(6, 6, True, 10)"))
    device.choose("Mode", "mine")
    assert "mine.py line 4" in device.screen.words and "3 to 5 rows" in device.screen.words


def test_of_two_classes_in_a_file_the_subclass_is_played(make_device, tmp_path):
    source = "from mastermind.modes import Mode\nclass Base(Mode):\n    title = 'Base'\n"
    source += "class Zebra(Base):\n    title = 'Zebra'\n"
    mine = firmware_with(tmp_path, "mastermind/modes/mine.py", "", source)
    assert "Zebra" in make_device(firmware=mine, mode="mine").screen


def test_a_built_in_mode_shows_its_own_title_and_is_named_if_it_is_missing(make_device, tmp_path):
    mine = firmware_with(tmp_path / "mine", "main.py", "", "")
    device = make_device(firmware=mine, data=saved_game(tmp_path))
    device.patch("mastermind.modes.solo.Solo.title", "Alone")
    device.choose("Mode", "Alone")
    (mine / "mastermind/modes/solo.py").unlink()
    for _ in range(2):
        device.cycle()
        assert "solo.py: This file is missing" in device.screen.words and device.error
    assert not list(tmp_path.glob("aside*")) and records(device).played() == 0


def test_the_last_frame_of_a_tick_is_drawn(make_device, tmp_path):
    body = """def tick(self):
    self.title = "Late" if self.ui.clock.now() >= 500 else "Early"
    return max(0, 500 - self.ui.clock.now())"""
    device = make_device(firmware=with_mode(tmp_path, body), mode="mine")
    assert "Early" in device.screen
    device.wait(600)
    assert "Late" in device.screen
