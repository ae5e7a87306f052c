from playing import guess, records, saved_game


def test_knuths_worked_game_from_first_key_to_next_game(device):
    assert device.screen.side.endswith("Solo 1/10 Find the hidden code. Press 1-6 MENU: help")
    guess(device, "1122")
    assert device.screen.side.endswith("right row=0 wrong row=O MENU: help")
    guess(device, "1344", "3526")
    device.press("1 4 r3")
    assert [line[:4].rstrip() for line in device.screen] == [
        "1131", "1354", "242?", "246.", "0O0", "  O", "  O", "",
    ]  # fmt: skip
    assert device.screen.highlighted == [3]
    device.press("6 2")
    assert device.screen.line(4) == ("1462", "")
    device.press("ok")
    assert device.screen.line(4) == ("1462", "0O")

    guess(device, "3632")
    won = device.screen
    assert won.line(5) == ("3632", "0000")
    assert won.column(14)[:4] == "3632"
    assert won.side.endswith("Won in 5! Par 5 OK:new")
    device.press("ok 1 r2")
    assert device.screen == won
    device.wait(1000)
    device.press("ok")
    assert device.screen.line(1) == ("....", "")
    assert device.screen.column(14)[:4] == "####"


def test_editing_a_column_and_being_refused(device):
    device.press("ok")
    assert "Row 1 needs a peg first." in device.screen.side
    device.press("r2 5 r2")
    assert device.screen.line(1) == (".?..", "")
    device.press("r4")
    assert device.screen.line(1) == (".5.?", "")
    device.press("r2 3 1 2 ok")
    assert device.screen.line(1) == ("132.", "")
    assert "Row 4 needs a peg first." in device.screen.side
    device.press("4 6")
    assert device.screen.line(1) == ("1324", "")
    assert "It is full." in device.screen.side
    device.press("r1 ok")
    assert "Row 1 needs a peg first." in device.screen.side
    device.press("1 ok ok")
    assert device.screen.line(2) == ("1324", "")
    device.press("ok")
    assert "Same as guess 1." in device.screen.side

    device.press("5")
    assert device.screen.line(2) == ("5...", "")
    device.press("menu 2 ok r3 6")
    assert device.screen.line(2) == ("1364", "")
    device.press("menu 2 menu")
    assert "Undo" not in device.screen
    device.press("2")
    assert "Nothing to undo" in device.screen


def test_the_tenth_miss_loses_and_reveals_the_secret(make_device, tmp_path):
    misses = [f"11{a}{b}" for a in "123" for b in "123"]
    device = make_device(data=saved_game(tmp_path, "3632", misses))
    assert "10/10" in device.screen
    guess(device, "6666")
    assert device.screen.line(10) == ("6666", "0")
    assert device.screen.column(14)[:4] == "3632"
    assert "Game lost" in device.screen.side
    assert records(device).lost == 1


def test_leaving_asks_first_reveals_and_counts_as_a_loss(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122"]))
    board = device.screen
    device.choose("New game")
    assert "Give up this game? It counts as lost." in device.screen.words
    device.press("2")
    assert device.screen == board
    device.choose("New game", "Yes")
    assert device.screen.column(14)[:4] == "3632"
    device.choose("Help", "Key pegs")
    assert "They never say which pegs are meant." in device.screen.words
    device.press("menu 4")
    assert device.screen.words.startswith("Classic Played 1 Won 0 With a hint 0 Best - Average -")


def test_records_count_wins_and_can_be_erased(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    guess(device, "3632")
    assert "Won in 3! New best!" in device.screen.side
    device.choose("Help", "Records")
    assert "Played 1 Won 1 With a hint 0 Best 3 Average 3.0 Streak 1" in device.screen.words
    device.press("ok")
    assert device.screen[1:3] == [" 3 ▄▄▄▄▄▄▄▄    1", " 4             0"]
    device.press("menu 5")
    assert "Erase all" in device.screen
    assert records(device).wins[2] == 1
    device.press("1")
    assert "Played 0" in device.screen.words
    assert records(device).played() == 0


def test_a_hint_fills_the_column_and_its_win_sets_no_score(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    device.press("6 6 menu")
    assert device.screen[1] == "1 Hint  no score"
    device.press("1")
    hinted, key_pegs = device.screen.line(3)
    assert hinted.isdigit() and not key_pegs
    assert "44 codes fit" in device.screen.side
    device.choose("Undo")
    assert device.screen.line(3) == ("66..", "")
    device.choose("Hint")
    device.press("3")
    assert device.screen.line(3) == ("3...", "")
    device.press("6 3 2 ok")
    assert "Won in 3! Hint used" in device.screen.side
    assert (records(device).played(), records(device).best()) == (1, 0)


def test_explain_says_which_peg_earned_what(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632", ["1122", "1344"]))
    guess(device, "3632")
    device.press("menu 1 ok ok")
    assert device.screen[2:6] == [
        "1 not in code   ",
        "1 not in code   ",
        "2 is spare      ",
        "2 is right     0",
    ]
    device.press("2 ok")
    assert "Left 44/256" in device.screen.words
    assert device.screen[3] == "3 is in row 1  O"


def test_custom_rules_and_looks(make_device, tmp_path):
    device = make_device(data=tmp_path)
    device.press("menu 5 2 1 2 menu 1 3 1 1 ok 2 1 1 1 1 ok 3")
    assert "Rows 3 2 Highest peg 3 3 Repeats no" in device.screen.words
    device.press("1 2 ok 5")
    device.cycle()
    assert device.screen.side.startswith("1 # 2 # 3 # Solo 1/10 Find the hidden code. Press 1-3")
    device.press("4")
    assert "This game has only pegs 1 to 3." in device.screen.side
    device.press("r4")
    assert "This code has only 3 rows." in device.screen.side
    device.press("1 1 2 ok")
    assert "Peg 1 may be used only once." in device.screen.side
    device.press("r2 3 ok")
    pegs, key_pegs = device.screen.line(1)
    assert pegs == "◆♥▲"
    assert key_pegs in ("✓✓✓", "✓○○", "○○○")
