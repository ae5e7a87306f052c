"""Trying again, nudges, notes and keeping a game, and what each does to the records."""

from playing import guess, records, saved_game, ten_key_firmware

from mastermind.engine.rules import CLASSIC, EXPERT, score


def test_trying_again_leaves_the_game_and_the_records_alone(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path))
    guess(device, "1122", "4444", "3632")
    saved = (tmp_path / "game").read_bytes()
    device.choose("Explain")
    device.press("2 ok r1")
    assert [device.screen.line(number)[0] for number in (1, 2)] == ["1122", "...."]
    guess(device, "3632", *(f"{peg}55{last}" for peg in "12" for last in "1234"))
    code = device.screen.column(14)[:4]
    assert code != "3632" and score(code, "1122") == (1, 0)
    device.press("ok")
    assert "Guess 2 weak" in device.screen.words
    assert (tmp_path / "game").read_bytes() == saved


def test_a_nudge_asks_before_it_costs_the_score(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, guesses=["4444"]))
    device.press("1 menu r1 2")
    assert not device.saved.game.helped
    device.press("menu r1 1")
    assert "625 codes" in device.screen
    device.press("ok")
    assert device.screen.side.endswith("So there is no 4.") and 0 in device.screen.highlighted
    device.press("ok")
    assert device.screen.line(2)[0] == "1..."
    device.press("menu 2")
    guess(device, "3632")
    assert records(device).helped == 1


def test_there_is_no_nudge_in_a_match(make_device):
    device = make_device()
    device.press("menu 4 4 ok ok ok ok 1 2 3 4 ok ok 1 1 2 2 ok menu r1")
    assert "no hints in a match" in device.screen.words


def test_trying_a_phone_game_again_keeps_its_names_for_the_rows(make_device):
    device = make_device(mode="master", secret="3632")
    guess(device, "3632")
    device.choose("Explain")
    device.press("ok r1")
    assert "Retry" in device.screen and device.screen.column(11)[:4] == "ABCD"


def test_a_slippery_code_is_still_slippery_when_tried_again(make_device):
    device = make_device(mode="slippery")
    guess(device, "1122")
    device.choose("New game", "Yes")
    code = device.saved.game.secret
    device.choose("Explain")
    assert "Par 5" in device.screen
    device.press("ok r1")
    guess(device, "1122", code)
    assert "Won" not in device.screen


def test_a_nudge_moves_on_even_after_the_power_switch(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3643", ["1123", "1445", "2426"]))
    device.press("menu r1 1 ok")
    assert device.screen.side.endswith("So there is no 2.") and set(device.screen.highlighted) == {
        0,
        2,
    }
    device.cycle()
    device.press("menu r1 ok")
    assert device.screen.side.endswith("So there is a 6.")


def test_a_hint_and_a_nudge_give_the_same_warning_before_ending_a_streak(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path))
    guess(device, "3632")
    device.wait(1000)
    device.press("ok 1 1 1 1 ok menu r1")
    warning = device.screen
    device.press("2")
    device.choose("Hint")
    assert device.screen == warning and "streak of 1" in warning.words
    device.press("2")
    assert records(device).streak == 1
    device.choose("Hint", "Yes")
    assert records(device).streak == 0 and "codes fit" in device.screen.words


def test_after_a_refusal_a_peg_starts_the_column_afresh(make_device, tmp_path):
    rules = CLASSIC.made_strict(True)
    device = make_device(data=saved_game(tmp_path, guesses=["4444"], rules=rules))
    device.press("4 1 2 3 ok 5")
    assert device.screen.line(2)[0] == "5..."


def test_notes_outlast_the_switch_and_cost_no_score(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, guesses=["1122"]))
    device.press("menu ok 4 r2 1 4")
    device.cycle()
    device.press("menu ok")
    assert [line[10:] for line in device.screen[:4]] == ["123 56", " 23456", "123 56", "123 56"]
    assert device.screen.column(0)[:5] == "11220"
    device.press("ok")
    guess(device, "3632")
    assert records(device).wins[1] == 1
    device.wait(1000)
    device.press("ok 1 1 1 1 ok menu ok")
    assert device.screen[0][10:] == "123456"


def test_notes_reach_peg_8_and_row_5(make_device):
    device = make_device(rules=EXPERT)
    device.press("1 1 2 2 3 ok menu ok r4 r4")
    device.hold("2")
    assert [line[8:] for line in device.screen[3:5]] == ["12345678", "1234567 "]


def test_holding_the_key_that_wakes_the_panel_leaves_the_notes_alone(make_device):
    device = make_device(rules=EXPERT)
    device.press("1 1 2 2 3 ok menu ok 3 4 ok menu ok")
    notes = device.screen
    device.wait(200_000)
    device.hold("1")
    assert device.screen == notes and notes[0][8:] == "12  5678"


def test_notes_with_ten_keys(make_device, tmp_path):
    device = make_device(firmware=ten_key_firmware(tmp_path), riddle=1)
    device.hold("r1")
    device.hold("1")
    device.press("6")
    assert device.screen[0][10:] == "12345 "


def test_a_solo_game_that_is_kept_is_there_on_returning(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, guesses=["1122"]))
    device.choose("Mode", "Practice", "Keep for later")
    device.choose("Setup", "Rules", "Expert")
    device.cycle()
    device.choose("Mode", "Solo")
    guess(device, "3632")
    assert (records(device).wins[1], records(device).lost, device.saved.parked) == (1, 0, None)


def test_a_rematch_offers_the_same_terms(make_device, tmp_path):
    terms = {"games": 4, "seconds": 30, "strength": "Hard"}
    memory = dict(terms, step="standings", played=3)
    device = make_device(data=saved_game(tmp_path, "3632", ["3632"], "versus", memory=memory))
    device.press("ok ok ok ok")
    assert "Game 1 of 4" in device.screen and device.saved.game.memory.items() >= terms.items()
