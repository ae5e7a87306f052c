from playing import guess, records, saved_game

from mastermind.engine.puzzle import puzzle_code
from mastermind.engine.rules import BEGINNER, CLASSIC, score


def type_key_pegs(device, black, white):
    device.press("1 " * black + "2 " * white + ("ok" if black or white else "ok ok"))


def test_practice_teaches_explains_and_takes_back(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, mode="practice"))
    assert "A code is hidden in 4 rows." in device.screen.words
    device.press("ok")
    guess(device, "3526")
    assert device.screen.words == (
        "You played 3526 0 means one peg is right, and in the right row. "
        "OO means 2 right pegs in wrong rows. OK: go on"
    )
    device.press("ok")
    assert "row key" in device.screen.words
    device.press("ok menu 2 ok")
    assert device.screen.line(1) == ("....", "")
    guess(device, "3632")
    device.press("ok")
    assert "Won in 1" in device.screen.side
    assert records(device).played() == 0


def test_a_numbered_puzzle(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "1234", rules=BEGINNER))
    device.press("menu 4 3 1 2 3 6 r1 ok")
    assert "123.." in device.screen and "Type 5 digits" in device.screen
    device.press("4 5 ok")
    assert "#12345" in device.screen
    guess(device, puzzle_code(BEGINNER, "12345"))
    assert "Won in 1" in device.screen.side
    device.wait(1000)
    device.press("ok")
    assert device.screen.words.startswith("Puzzle 12345 Beginner Won in 1 of 10 No hints OK")
    assert records(device, "beginner").played() == 0


def test_a_match_of_two_games(make_device, tmp_path):
    device = make_device(data=tmp_path)
    device.press("menu 4 4 ok ok ok")
    assert "Game 1 of 2 Hand over to Player 1" in device.screen.words
    device.press("ok")
    guess(device, "6543")
    assert "Hand over to Player 2" in device.screen.words
    device.press("ok")
    assert device.screen.column(14)[:4] == "####" and "P2 1/10" in device.screen
    guess(device, "1111", "6543")
    device.cycle()
    assert "Won in 2" in device.screen.side
    device.wait(1000)
    device.press("ok")
    assert "Player 1 0 Player 2 2" in device.screen.words
    device.press("ok ok")
    guess(device, "1111")
    device.press("ok menu 1")
    assert "no hints in a match" in device.screen.words
    device.press("ok 3 1")
    device.wait(1000)
    device.press("ok")
    assert "Player 1 11 Player 2 2 Player 2 wins!" in device.screen.words


def test_the_clock_runs_in_menus_and_outlasts_the_power_switch(make_device, tmp_path):
    terms = {"step": "hand to cracker", "seconds": 90, "played": 1, "totals": [0, 3]}
    device = make_device(data=saved_game(tmp_path, "6543", mode="match", memory=terms))
    device.press("ok")
    assert "P1 1:30" in device.screen
    device.wait(70_000)
    assert "0:20" in device.screen and device.panel.contrast == 144
    device.cycle()
    assert "0:20" in device.screen and device.screen.line(1) == ("....", "")
    device.press("1 2 menu")
    device.wait(18_000)
    assert device.screen[0] == "Menu        0:02"
    device.wait(2000)
    assert [device.screen.line(n) for n in (1, 2)] == [("----", ""), ("....", "")]
    guess(device, "1111", "6543")
    device.wait(1000)
    device.press("ok")
    assert "Player 1 3 Player 2 3 It is a tie!" in device.screen.words


def test_phone_as_code_master(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "", mode="master", rules=BEGINNER))
    guess(device, "2134")
    assert device.screen.side.startswith("A 2 B 1 C 3 D 4")
    guess(device, "2341")
    assert device.screen.words.startswith(
        "Guess 1. Say: A green B red C purple D orange 1 in right row 3 in wrong row"
    )
    device.press("ok")
    guess(device, "2255")
    assert "Breaks the rules This game has only pegs 1 to 4." in device.screen.words
    device.press("ok ok")
    assert device.screen.line(2) == ("2255", "0")
    device.press("menu ok 1 ok r1 3 r2 2 ok")
    assert "Guess 1. Say: A red B green" in device.screen.words
    device.press("ok")
    assert [device.screen.line(n) for n in (1, 2)] == [("3241", "OOOO"), ("2255", "0")]


def test_phone_as_code_cracker(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "", mode="cracker"))
    guess(device, "1122")
    assert device.screen.words.startswith("Guess 1. Say: A orange B orange C green D green")
    device.press("ok ok")
    assert "No key pegs?" in device.screen.side
    device.press("ok")
    guess(device, "1314")
    device.press("ok 2 1 1 1 ok")
    assert "That cannot be" in device.screen
    device.press("ok 3 3 3 3 1 1 1 ok")
    assert device.screen.words.startswith("No code fits! Check the key pegs of guess 1 or 2.")
    device.press("1 ok 1 1 ok")
    assert [device.screen.line(n) for n in (1, 2)] == [("1122", "0"), ("1314", "000")]
    device.press("menu 2")
    assert device.screen.line(2) == ("....", "")


def test_the_device_cracks_a_code_in_five(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "", mode="crack_mine"))
    device.press("ok")
    for number in range(1, 6):
        type_key_pegs(device, *score("6154", device.screen.line(number)[0]))
        if "Found" in device.screen:
            break
    assert device.screen.line(number) == ("6154", "0000")
    assert device.screen.column(14)[:4] == "6154"


def test_the_real_code_shows_each_mis_scored_line(make_device, tmp_path):
    data = saved_game(tmp_path, "", mode="crack_mine", rules=CLASSIC)
    device = make_device(data=data)
    device.press("ok")
    for _ in range(3):
        if "No code fits" not in device.screen:
            type_key_pegs(device, 0, 0)
    assert "No code fits" in device.screen
    device.press("2")
    guess(device, "3632")
    assert "Slip in guess 1 Guess 1123 Code 3632 Typed none Right OO" in device.screen.words
    while "Slip in" in device.screen:
        device.press("ok")
    assert device.screen.line(1) == ("1123", "OO")
    assert "1 = 0" in device.screen
