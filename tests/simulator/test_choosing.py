"""`choose`, and what else the simulator reads from the game's screens and translations."""

import pytest
from play_kit import copy_firmware
from playing import guess, saved_game

from mastermind.engine.rules import EXPERT
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware, catalogue
from mastermind_sim.screen import Cell, Screen
from mastermind_sim.script import parse, perform
from mastermind_tools.cli import main


@pytest.mark.parametrize("language", ["en", "de"])
def test_items_are_chosen_by_their_english_names(make_device, language):
    device = make_device(language=language)
    device.choose("Mode", "Riddles")
    assert device.saved.game.mode == "riddle"
    perform(device, parse("choose=MODE choose=solo"))
    assert device.saved.game.mode == "solo"


def test_an_item_that_is_not_there_is_named_with_those_that_are(device):
    with pytest.raises(Problem, match=r"no item 'Ridles'.*'Riddles'"):
        device.choose("Mode", "Ridles")
    device.choose("Setup", "Rules")  # from one list, back through the menu to another
    assert "Expert" in device.screen


@pytest.mark.parametrize("steps", ["choose=Mode choose=Clock", "ok 7"])
def test_a_step_that_fails_does_not_hide_an_addons_error(tmp_path, capsys, steps):
    (copy_firmware(tmp_path) / "addons/clock.py").write_text("import sundial")
    assert main(["run", "--firmware", str(tmp_path), *steps.split()]) == 1
    assert capsys.readouterr().err.startswith("Error in clock.py line 1 ImportError")


def test_a_name_in_a_step_may_have_spaces():
    assert parse("choose=New game ok") == ["choose=new game", "ok"]
    assert parse('choose = "Level 2" 2') == ["choose=level 2", "2"]


def test_a_five_row_board_has_counts_and_a_line_of_words():
    pegs = [f"{row}{row}........ {name}  # " for row, name in zip("12345", "①②③④⑤", strict=True)]
    lines = [*pegs, "1 of 10 guesses ", "-2  Press 1     ", "1-  to 8        "]
    screen = Screen([Cell(letter, letter) for letter in line] for line in lines)
    assert [screen.line(n)[1] for n in (1, 2, 3)] == ["O", "00", ""]
    assert screen.side.endswith("1 of 10 guesses Press 1 to 8")


def test_a_translation_is_installed_as_a_table_unless_the_copy_reads_it_itself(tmp_path):
    folder = copy_firmware(tmp_path) / "mastermind/languages"
    (folder / "__init__.py").write_text("")
    assert "mastermind/languages/de.po" in Firmware(tmp_path).installed()
    (folder / "__init__.py").unlink()
    files = Firmware(tmp_path).files()
    assert files["mastermind/languages/de.bin"] == catalogue.compiled(folder / "de.po")
    assert not any(name.endswith(".po") for name in files)
    (folder / "xx.po").write_text('msgid "Yes"\nmsgstr "Ja\n')
    with pytest.raises(Problem, match=r"Line 2 of .*xx\.po"):
        Firmware(tmp_path).language_named("xx")


def test_a_retry_of_an_expert_game_takes_peg_7_while_the_rules_are_classic(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "78123", rules=EXPERT))
    guess(device, "78123")
    device.wait(2000)
    device.choose("Setup", "Rules", "Classic")
    device.choose("New game")
    assert device.saved.game.rules.pegs == 6
    device.choose("Help", "Progress", "Expert")
    device.press("ok")
    device.choose("78123")
    device.press("ok r1 7")
    assert "Retry" in device.screen and device.screen.line(1)[0] == "7...."
