from playing import guess, saved_game

from mastermind.engine.puzzle import puzzle_code
from mastermind.engine.rules import BEGINNER, CLASSIC, score


def type_key_pegs(device, black, white):
    device.press("1 " * black + "2 " * white + ("ok" if black or white else "ok ok"))


def test_practice_teaches_explains_and_takes_back(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, mode="practice"))
    assert "Press 4 peg keys" in device.screen
    device.press("ok")
    guess(device, "3526")
    assert device.screen[0] == "3526 earned 0OO "
    assert "One 0: right peg, right row. Two O: right peg, wrong row." in device.screen.words
    device.press("ok")
    assert "row key" in device.screen.words
    device.press("ok menu 2 ok")
    assert device.screen.line(1) == ("....", "")
    guess(device, "3632")
    device.press("ok")
    assert "Won in 1" in device.screen.side
    assert device.saved.records[0] == [0] * 12


def test_a_numbered_puzzle(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "1234", rules=BEGINNER))
    device.press("menu 4 3 1 2 3 6 r1 ok")
    assert "123.." in device.screen and "Needs 5 digits" in device.screen
    device.press("4 5 ok")
    guess(device, puzzle_code(BEGINNER, "12345"))
    assert "Won in 1 12345" in device.screen.side
    device.wait(1000)
    device.press("ok")
    assert device.screen.words.startswith(
        "Puzzle 12345 Beginner rules 10 tries allowed Won in 1 No hints"
    )
    assert device.saved.records[1] == [0] * 12


def test_a_match_of_two_games(make_device, tmp_path):
    device = make_device(data=tmp_path)
    device.press("menu 4 4 ok ok ok")
    assert "Game 1 of 2 Hand over to Player 1" in device.screen.words
    device.press("ok")
    guess(device, "6543")
    assert "Hand over to Player 2" in device.screen.words
    device.press("ok")
    assert device.screen.column(14)[:4] == "####"
    guess(device, "1111", "6543")
    device.cycle()
    assert "Won in 2" in device.screen.side
    device.wait(1000)
    device.press("ok")
    assert "Player 1 0 Player 2 2" in device.screen.words
    device.press("ok ok")
    guess(device, "1111")
    device.press("ok menu 1")
    assert "No hints" in device.screen
    device.press("ok 3 1")
    device.wait(1000)
    device.press("ok")
    assert "Player 1 11 Player 2 2 Player 2 wins!" in device.screen.words


def test_a_timed_line_is_lost_to_the_clock_or_the_power_switch(make_device, tmp_path):
    notes = [2, 300, 1, 0, 3, 0]
    device = make_device(data=saved_game(tmp_path, "6543", mode="match", notes=notes))
    device.press("ok")
    assert "5:00" in device.screen
    device.wait(200_000)
    assert "1:40" in device.screen and device.panel.contrast == 144
    device.press("1 2 menu")
    device.wait(98_000)
    assert device.screen[0] == "Menu        0:02"
    device.wait(2000)
    assert device.screen.line(1) == ("----", "")
    assert device.screen.line(2) == ("....", "")
    device.cycle()
    assert "The line being timed was lost" in device.screen.words
    device.cycle()
    device.press("ok")
    assert [device.screen.line(n)[0] for n in (2, 3)] == ["----", "...."]
    guess(device, "6543")
    device.wait(1000)
    device.press("ok")
    assert "Player 1 3 Player 2 3 It is a tie!" in device.screen.words


def test_phone_as_code_master(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "", mode="master", rules=BEGINNER))
    guess(device, "2134")
    assert device.screen.side.startswith("A 2 B 1 C 3 D 4")
    guess(device, "2341")
    assert device.screen.words.startswith(
        "Guess 1. Say: A green B red C purple D orange 1 right place, 3 wrong place."
    )
    device.press("ok")
    guess(device, "2255")
    assert "That breaks the rules: No peg 5" in device.screen.words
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
    assert device.screen.words.startswith("No code fits! Check line 1 or 2")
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
    assert "Line 1 is wrong. Guess 1123 Code 3632 Typed none Right OO" in device.screen.words
    while "is wrong" in device.screen:
        device.press("ok")
    assert device.screen.line(1) == ("1123", "OO")
    assert "Score" in device.screen
