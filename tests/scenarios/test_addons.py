"""Every recipe, on both interpreters. They share one copy, since an emulated power-on is slow."""

from playing import RECIPES, firmware_with, guess, saved_game


def test_the_recipes(make_device, tmp_path):
    assert len(RECIPES) == 6 and all(len(text.splitlines()) <= 20 for text in RECIPES.values())
    mine = firmware_with(tmp_path / "mine", "main.py", "", "")
    for name, text in RECIPES.items():
        (mine / name).write_text(text, encoding="utf-8")
    device = make_device(firmware=mine, data=saved_game(tmp_path, "3632", ["1111"]))
    assert device.screen.words == "Zoë's Mastermind ♥ Can you crack my code? OK: go on"
    device.press("ok")
    assert device.screen.line(1)[0] == "☺☺☺☺" and device.screen[5].endswith(" ♥♥")

    guess(device, "3125", "3632")
    assert device.circuit.pixels[22][:4] == [(31, 0, 0), (31, 25, 0), (31, 0, 0), (0, 31, 0)]
    assert "Won in 3!" in device.screen
    device.wait(2500)
    assert device.screen.words == "Games won so far: 1 OK: go on"
    played = [tone.hertz for tone in device.circuit.tones if tone.hertz][-6:]
    assert all(
        abs(a - b) < 3 for a, b in zip(played, [523, 659, 784, 1047, 784, 1047], strict=True)
    )
    assert device.saved.kept["_addons"]["wins"] == 1

    device.press("ok ok")
    assert device.screen[6].endswith("♥♥♥")
    secret = device.saved.game.secret
    wrong = [peg for peg in "123456" if peg not in secret]
    guess(device, wrong[0] * 4, wrong[1] * 4, wrong[0] * 2 + wrong[1] * 2)
    assert "Game lost" in device.screen

    device.choose("Mode", "Sudden death")
    guess(device, next(peg for peg in "123456" if peg not in device.saved.game.secret) * 4)
    assert "Game lost" in device.screen and not device.error
