# `device` is a fresh handheld whose code is 3632.
# Each test's name starts with test_.


def test_a_peg_in_a_wrong_row(device):
    device.press("2 1 4 5 ok")
    assert device.screen.line(1) == ("2145", "O")


def test_another_code(make_device):
    device = make_device(secret="1234")
    device.press("1 2 5 6 ok")
    assert device.screen.line(1) == ("1256", "00")
