from playing import guess, saved_game


def test_knuths_worked_game_from_first_key_to_next_game(device):
    assert device.screen.side == "1 # 2 # 3 # 4 # 1/10 Press 1-6"
    guess(device, "1122", "1344", "3526")
    device.press("1 4 r3")
    assert [line[:10].rstrip() for line in device.screen] == [
        "1131", "1354", "242?", "246.", "0O0", "  O", "  O", "",
    ]  # fmt: skip
    device.press("6 2")
    assert device.screen.line(4) == ("1462", "")
    assert device.screen.side.endswith("Press OK")
    device.press("ok")
    assert device.screen.line(4) == ("1462", "0O")

    guess(device, "3632")
    won = device.screen
    assert won.line(5) == ("3632", "0000")
    assert won.column(14)[:4] == "3632"
    assert "Won in 5" in won.side
    device.press("ok 1 r2")
    assert device.screen == won
    device.wait(1000)
    device.press("ok")
    assert device.screen.line(1) == ("....", "")
    assert device.screen.column(14)[:4] == "####"


def test_editing_a_column_and_being_refused(device):
    device.press("ok")
    assert "Fill row 1" in device.screen.side
    device.press("r2 5 r2")
    assert device.screen.line(1) == (".?..", "")
    device.press("r4")
    assert device.screen.line(1) == (".5.?", "")
    device.press("r2 3 1 2 ok")
    assert device.screen.line(1) == ("132.", "")
    assert "Fill row 4" in device.screen.side
    device.press("4 6")
    assert device.screen.line(1) == ("1324", "")
    assert "Full" in device.screen
    device.press("r1 ok")
    assert "Fill row 1" in device.screen.side
    device.press("1 ok ok")
    assert device.screen.line(2) == ("1324", "")
    device.press("ok")
    assert "2/10 Same as try 1" in device.screen.side

    device.press("5")
    assert device.screen.line(2) == ("5...", "")
    device.press("menu 2 ok r3 6")
    assert device.screen.line(2) == ("1364", "")
    device.press("menu 2 menu 2")
    assert "Nothing to undo" in device.screen


def test_the_tenth_miss_loses_and_reveals_the_secret(make_device, tmp_path):
    misses = [f"11{a}{b}" for a in "123" for b in "123"]
    device = make_device(data=saved_game(tmp_path, "3632", misses))
    assert "10/10" in device.screen
    guess(device, "6666")
    assert device.screen.line(10) == ("6666", "0")
    assert device.screen.column(14)[:4] == "3632"
    assert "Game lost" in device.screen.side
    assert device.saved.records[0][0] == 1


def test_leaving_asks_first_reveals_and_counts_as_a_loss(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122"]))
    board = device.screen
    device.press("menu 3")
    assert "Give up" in device.screen
    device.press("2")
    assert device.screen == board
    device.press("menu 3 1")
    assert device.screen.column(14)[:4] == "3632"
    device.cycle()
    assert device.screen.line(1) == ("....", "")
    device.press("menu 6 1")
    assert "Their order says nothing about which rows" in device.screen.words
    device.press("menu 4")
    assert device.screen.words.startswith("Classic Played 1 Won 0 Best - Average - Streak 0")


def test_records_count_wins_and_can_be_reset(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    guess(device, "3632")
    device.press("menu 6 4")
    assert "Played 1 Won 1 Best 3 Average 3.0 Streak 1" in device.screen.words
    device.press("ok")
    assert device.screen.column(2)[1:7] == "█████3"
    assert device.screen.column(3)[1:7] == "     4"
    device.press("menu 5")
    assert "Erase all" in device.screen
    assert device.saved.records[0][3] == 1
    device.press("1")
    assert "Played 0" in device.screen.words
    assert device.saved.records[0] == [0] * 12


def test_hints_fill_the_column_and_mark_the_game(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    device.press("menu 1")
    hinted, key_pegs = device.screen.line(3)
    assert hinted.isdigit() and not key_pegs
    assert "44 codes left" in device.screen.side
    assert device.saved.game.helped
    device.press("3")
    assert device.screen.line(3) == ("3...", "")
    device.press("6 3 2 ok")
    assert "Won in 3 +hint" in device.screen.side
    assert device.saved.records[0] == [0] * 12


def test_explain_says_which_peg_earned_what(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    guess(device, "3632")
    device.press("menu 1 ok")
    assert device.screen[1:6] == [
        " 1  3 - no match",
        " 1  6 - no match",
        " 2  3 - used up ",
        " 2  2 0 same row",
        "Codes left: 256 ",
    ]
    device.press("ok")
    assert "The code has 2 only once" in device.screen.words
    device.press("ok 2")
    assert device.screen[2] == " 3  6 O in row 1"
    assert "Codes left: 44" in device.screen
    assert "Could not win" not in device.screen


def test_custom_rules_and_looks(make_device, tmp_path):
    device = make_device(data=tmp_path)
    device.press("menu 5 2 1 2 menu 1 3 1 1 ok 2 1 1 1 1 ok 3")
    assert "Rows 3 2 Pegs 3 3 Repeats no" in device.screen.words
    device.press("1 2 ok 5")
    device.cycle()
    assert device.screen.side == "1 # 2 # 3 # 1/10 Press 1-3"
    device.press("4")
    assert "No peg 4" in device.screen.side
    device.press("r4")
    assert "No row 4" in device.screen.side
    device.press("1 1 2 ok")
    assert "No peg twice" in device.screen.side
    device.press("r2 3 ok")
    pegs, key_pegs = device.screen.line(1)
    assert pegs == "◆♥▲"
    assert key_pegs in ("✓✓✓", "✓○○", "○○○")
