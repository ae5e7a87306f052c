"""Undoing, correcting and leaving, in the places where something could be lost."""

from playing import guess

MATCH = "menu 4 4 ok ok ok ok 1 2 3 4 ok ok 1 2 3 4 ok menu 3 ok ok 1 1 1 1 ok ok 1 1 1 1 ok"


def lines(device):
    return device.saved.game.lines


def test_undo_clears_typed_key_pegs_before_it_takes_a_line_back(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok 2 ok 1 menu 2")
    assert len(lines(device)) == 2 and device.screen.line(3)[1] == "...."
    device.press("menu 2")
    assert len(lines(device)) == 1
    asking = device.screen
    device.cycle()
    assert device.screen == asking


def test_undoing_crack_mine_to_its_start_forgets_the_waiting_guess(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok menu 2")
    device.cycle()
    assert "Think of a code" in device.screen
    device.press("ok")
    assert device.screen.line(1)[0] == "1123"


def test_a_contradiction_in_crack_mine_is_still_there_after_the_switch(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok ok ok ok ok ok ok")
    blamed = device.screen
    assert "No code fits" in blamed
    device.cycle()
    assert device.screen == blamed


def test_a_correction_can_be_cancelled_and_asks_before_dropping_lines(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok 2 ok")
    before = lines(device)
    device.press("menu ok 1 ok menu")
    assert "Fix which line?" in device.screen
    device.press("ok 1 1 1 1 ok")
    assert "Drop the lines after it?" in device.screen.words
    device.press("2")
    assert lines(device) == before
    device.press("ok 1 1 1 1 ok 1")
    assert lines(device) == [("1123", 4, 0)]


def test_a_guess_that_was_read_aloud_survives_the_switch_and_a_correction(make_device):
    device = make_device(mode="cracker")
    device.press("1 1 2 2 ok ok 1 ok 1 3 4 4 ok ok")
    device.cycle()
    said = device.screen
    assert said.words.startswith("Guess 2. Say: A orange B red C purple D purple")
    device.press("menu ok ok 1 2 ok")
    assert device.screen == said and lines(device) == [("1122", 0, 1)]
    device.press("menu 2")
    assert device.screen.line(2) == ("....", "") and len(lines(device)) == 1


def test_explain_owns_up_to_a_mis_scored_line_of_a_won_game(make_device):
    device = make_device(mode="cracker")
    device.press("1 1 1 1 ok ok 1 1 ok 2 2 3 3 ok ok 1 1 1 1 ok 3 menu 1")
    assert "Line 1 is wrong. Guess 1111 Code 2233 Typed 00 Right none" in device.screen.words
    device.press("ok")
    assert "Explain which" in device.screen


def test_a_match_is_not_left_unasked_before_its_result_is_seen(device):
    device.press(f"{MATCH} menu 4 1")
    assert "Leave the match?" in device.screen
    device.press("2 menu 3")
    assert "It is a tie!" in device.screen
    device.press("menu 3")
    assert device.screen[0].startswith("Match")


def test_leaving_a_match_reveals_the_code_and_ends_it_for_good(device):
    device.press("menu 4 4 ok ok ok ok 6 5 4 3 ok ok menu 4 1 1")
    assert device.screen.column(14)[:4] == "6543"
    device.cycle()
    assert device.screen.side.endswith("1/10 Press 1-6")


def test_choosing_rules_never_discards_a_game_under_way(make_device):
    device = make_device(mode="master", secret="1234")
    device.press("menu 5 1 1")
    assert device.screen.column(14)[:4] == "1234"
    guess(device, "5555")
    device.press("ok menu 5 1 2")
    assert "begin with the next game" in device.screen.words
    assert len(lines(device)) == 1 and device.saved.rules.pegs == 4
