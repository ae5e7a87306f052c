"""Trying again and being nudged, and what each does to the records."""

from playing import guess, records, saved_game


def test_trying_again_leaves_the_game_and_the_records_alone(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path))
    guess(device, "1122", "4444", "3632")
    saved = (tmp_path / "game").read_bytes()
    device.choose("Explain")
    device.press("2 ok r1")
    assert [device.screen.line(number)[0] for number in (1, 2)] == ["1122", "...."]
    guess(device, "3632")
    assert "Won in 2" in device.screen
    device.press("ok")
    assert "Guess 2: weak" in device.screen
    assert (tmp_path / "game").read_bytes() == saved


def test_a_nudge_asks_before_it_costs_the_score(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, guesses=["4444"]))
    device.press("1 menu r1 2")
    assert not device.saved.game.helped
    device.press("menu r1 1")
    assert "625 codes" in device.screen
    device.press("ok")
    assert "There is no 4: see guess 1." in device.screen.words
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
