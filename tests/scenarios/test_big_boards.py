"""Five rows and eight pegs, on four row keys and six peg keys."""

from playing import guess, records, saved_game

from mastermind.engine.rules import EXPERT
from mastermind.engine.solver import hint


def test_an_expert_game_is_typed_hinted_saved_and_recorded(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, secret="78123", rules=EXPERT))
    device.hold("2")
    device.hold("1")
    device.press("1 4 4 r4 r4 3 ok")
    assert device.screen.line(1) == ("87143", "00OO")
    assert device.screen.column(0)[5:] == " 22"
    device.choose("Hint")
    device.wait(500)
    assert device.screen.line(2)[0] == hint(EXPERT, [("87143", 2, 2)])[0]
    device.cycle()
    guess(device, "78123")
    assert "Won" in device.screen
    assert records(device, "expert").helped == 1
