from playing import guess, ten_key_firmware


def test_contacts_as_they_really_are(device):
    device.down("5")
    device.wait(0)
    assert device.screen.line(1) == ("5...", "")  # on first contact
    device.wait(2000)
    device.bounce("5")
    device.bounce("4")
    device.up("5")
    device.wait(50)
    device.press("4")
    assert len(device.edges(13)) == 1 + 2 * 9  # the pull-up, and then the press and the release
    assert device.screen.line(1) == ("54..", "")

    for move, key in [(device.down, "1"), (device.down, "2"), (device.up, "1"), (device.up, "2")]:
        move(key)
        device.advance(3)
    device.wait(50)
    assert device.screen.line(1) == ("5412", "")

    # The menu takes longer to draw than this second tap lasts.
    for key in ("menu", "2"):
        device.down(key)
        device.advance(20 if key == "2" else 5)
        device.up(key)
    device.wait(100)
    assert device.screen.line(1) == ("....", "")


def test_every_chattering_tap_counts_once_wherever_its_edges_fall(device):
    for tap in range(12):
        row, peg = tap % 4, str(1 + tap % 6)
        for key in (f"r{row + 1}", peg):
            device.bounce(key)
            for move in (device.down, device.up):
                move(key)
                device.advance(30)
        # A second event would fill the next row, or be refused.
        assert device.screen.line(1)[0][row] == peg
        assert device.screen.line(1)[0].count(".") == max(0, 3 - tap)
        assert "full" not in device.screen


def test_a_key_stuck_since_power_on_opens_the_self_test_and_blocks_nothing(device):
    device.jam("r3")
    device.cycle()
    device.set_volts(3.9)
    device.press("r1 6 ok")
    assert device.screen[:5] == [
        "┌──────────────┐",
        "▏Self-test 3.9V▕",
        "▏Rows 1...     ▕",
        "▏Pegs .....6   ▕",
        "▏OK ....       ▕",
    ]
    assert "Down r3" in device.screen
    pixels = device.panel.pixels()
    assert all(pixels[0] + pixels[-1] + [row[0] and row[-1] for row in pixels])
    device.wait(9000)
    assert "Self-test" in device.screen
    device.wait(1000)
    device.jam("5", down=False)
    device.press("5 r3")
    assert device.screen.line(1)[0] == "...."
    device.unjam("r3")
    device.wait(50)
    device.press("r3")
    assert device.screen.line(1)[0] == "..?."
    device.press("r1")
    guess(device, "3632")
    assert "Won in 1" in device.screen.side


def test_the_ten_key_build(make_device, tmp_path):
    device = make_device(secret="3632", firmware=ten_key_firmware(tmp_path))
    assert "Hold row: MENU" in device.screen
    device.bounce("1")
    device.down("1")
    device.wait(300)
    assert device.screen.line(1) == ("....", "")
    device.up("1")
    device.wait(50)
    device.hold("1", 20)
    device.press("2 2")
    assert device.screen.line(1) == ("1122", "")
    assert "Hold peg: OK" in device.screen.side
    device.hold("6", 3000)
    assert [device.screen.line(n) for n in (1, 2)] == [("1122", "0"), ("....", "")]
    device.hold("r2", 610)
    assert "1 Hint" in device.screen
    device.hold("r4")
    assert device.screen.line(2) == ("....", "")
