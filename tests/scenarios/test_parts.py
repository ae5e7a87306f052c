"""Other boards, keys and displays. An emulated power-on is slow, so each test tries several."""

from playing import BUILDS, OddPanel, firmware_wired, guess, saved_game


def glitch(device, key):
    for microseconds in (2, 50):
        device.down(key)
        device.board.run(microseconds / 1000)
        device.up(key)
        device.wait(30)


def play_sleep_and_wake(make_device, folder, lines):
    app = firmware_wired(folder, lines) / "mastermind" / "app.py"
    app.write_text(app.read_text(encoding="utf-8").replace("180_000", "2000"), encoding="utf-8")
    device = make_device(secret="3632", firmware=folder)
    glitch(device, "5")
    device.hold("1", 20)
    device.press("1 2 2 ok r3 6")
    board = device.screen
    assert [board.line(n) for n in (1, 2)] == [("1122", "0"), ("..6.", "")]
    device.wait(3100)
    assert not device.panel.lit and device.circuit.asleep
    glitch(device, "5")
    assert not device.panel.lit
    device.press("ok")
    assert device.screen == board
    assert not device.circuit.shorted
    return device


def test_a_keypad_with_waveshares_display(make_device, tmp_path):
    device = play_sleep_and_wake(make_device, tmp_path, BUILDS["waveshare"])
    # The second key is in the first one's column, and the third is in its row.
    for move, key in ["+1", "+4", "-4", "+3", "-1", "-3"]:
        (device.down if move == "+" else device.up)(key)
        device.wait(25)
    assert device.screen.line(2) == ("1463", "")


def test_keys_that_pull_high_with_an_spi_display_that_has_no_cs(make_device, tmp_path):
    lines = BUILDS["pull-high"] + BUILDS["spi"] + 'OLED_CHIP = "sh1106"'
    play_sleep_and_wake(make_device, tmp_path, lines)


def test_a_board_with_no_led_and_no_senses_plays_and_never_sleeps(make_device):
    device = make_device(secret="3632", board="bare")
    guess(device, "1122")
    assert device.screen.line(1) == ("1122", "0") and "▯" not in device.screen
    device.press("menu 5 4")
    assert device.screen[1] == "▏Self-test     ▕"
    assert not device.circuit.sleeps


def test_a_noisy_display_settles_and_a_slow_adc_is_waited_for(make_device):
    device = make_device(panel=OddPanel("noisy"))
    times, volts_on = [-100] * 3, device.circuit.volts_on

    def low_at_first(gpio):
        times.append(device.now)
        return volts_on(gpio) * (0.6 if times[-1] - times[-4] > 5 else 1)

    device.circuit.volts_on = low_at_first
    board = device.screen
    for _ in range(12):
        device.wait(1000)
        assert device.screen == board
    drawn = device.panel.bytes_drawn
    device.wait(20_000)
    assert device.panel.bytes_drawn == drawn


def test_the_sounds_of_a_game(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632"))
    guess(device, "3526")
    assert device.screen.line(1) == ("3526", "0OO")
    assert len(device.circuit.tones) < 3  # the screen did not wait for them
    device.wait(300)
    guess(device, "3632")
    device.wait(600)
    tones = device.circuit.tones
    assert [tone.hertz for tone in tones] == [2093, 1047, 1047, 1047, 1319, 1568, 2093]
    # Saving the game can hold up the end of the first note of each.
    assert [round(tone.ms, -1) for tone in tones[1:3] + tones[4:]] == [30, 30, 90, 90, 240]
    assert {tone.gpio for tone in tones} == {18}
    device.wait_until(lambda: device.circuit.asleep, limit_ms=200)
    assert not device.circuit.levels[18]
