"""Every recipe and example, on both interpreters. They share copies, since power-on is slow."""

from pathlib import Path

from playing import RECIPES, firmware_with, guess, saved_game

FOLDER = Path(__file__).parents[2] / "docs/examples"
EXAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.py")}


def copy_with(folder, examples="", **sources):
    mine = firmware_with(folder / "mine", "main.py", "", "")
    for name, text in ({it: EXAMPLES[it] for it in examples.split()} | sources).items():
        (mine / f"addons/{name}.py").write_text(text, encoding="utf-8")
    return mine


def lit(device):
    pages = device.panel.pages()
    return {(x, y) for x in range(128) for y in range(64) if pages[y // 8][x] >> y % 8 & 1}


def test_the_recipes(make_device, tmp_path):
    assert len(RECIPES) == 5 and all(len(text.splitlines()) <= 20 for text in RECIPES.values())
    assert len(EXAMPLES) == 9 and all(len(text.splitlines()) <= 40 for text in EXAMPLES.values())
    mine = copy_with(tmp_path, "lives symbols")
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

    device.choose("Mode", "Ball")
    before = lit(device)
    device.press("2 2 1")
    assert len(before) > 100 and lit(device) == {(x + 4, y) for x, y in before}
    device.press("menu")
    assert "Game lost" in device.screen


def test_a_dial_plays_and_a_lamp_a_servo_scores_and_a_log_follow(make_device, tmp_path):
    mine = copy_with(tmp_path, "dial lamp box scores log")
    device = make_device(firmware=mine, data=saved_game(tmp_path, "3632", ["1111"]))
    for place in (3, 6, 3, 2, 7):
        assert round(device.duty(0), 2) == 0.05 and not device.pin(20)
        device.set_volts(3.3 * (place - 0.5) / 7, pin=26)
        device.advance(50)  # a hand turns the dial before it presses the button
        for level in (False, None):
            device.set_pin(21, level)
            device.advance(100)
    device.wait_until("Your initials?")
    assert round(device.duty(0), 2) == 0.1 and device.pin(20)
    device.press("ok 6 1 3 5 2 r1 1 1 r1 1 5")
    assert "ZOE." in device.screen
    device.press("ok")
    device.wait_until("High scores")
    assert "ZOE 2" in device.screen.words
    assert device.saved.kept["_addons"]["scores"] == [(2, "ZOE")]
    device.advance(1000)
    device.press("ok ok")
    assert round(device.duty(0), 2) == 0.05 and not device.pin(20)
    assert (
        device.read("games.csv") == b"Mode,Code,Result,Count,Guesses\nsolo,3632,won,2,1111 3632\n"
    )
    guess(device, "1111")
    device.choose("New game", "Yes")
    assert device.read("games.csv").splitlines()[2].endswith(b",lost,1,1111")


def test_a_logo_an_animation_and_snake(make_device, tmp_path):
    device = make_device(firmware=copy_with(tmp_path, "logo snake"), secret="3632")
    assert {(0, 0), (127, 63), (58, 20), (64, 20)} <= lit(device) and (59, 20) not in lit(device)
    device.wait_until("1/10")
    guess(device, "3632")
    device.advance(200)
    before = lit(device)
    device.advance(200)
    assert before != lit(device) and "Won" not in device.screen
    device.wait_until("Won in 1!", every_ms=100)
    device.choose("Mode", "Snake")
    device.wait_until(lambda: (72, 32) in lit(device), every_ms=50)
    device.press("1")
    device.wait_until("Your snake grew", every_ms=100)
    assert "to 4" in device.screen


GUARDED = {
    "Pin(15, Pin.OUT)": "GP15 is the key for peg 6. Free pins: 0-3 19-22 26-28",
    "def on_wn(guesses): pass": "on_wn is never called. Write def on_win(guesses)",
    "Pin('GP6').irq(print)": "GP6 is the key for row 1",
    "Pin.board.GP16.init(Pin.OUT)": "GP16 is the OK key",
    "__import__('umachine').PWM(17)": "GP17 is the MENU key",
    "PWM(Pin(19), freq=50)": "GP19 shares its PWM with the buzzer. Free pins: 0-1 20-22 26-28",
    "__import__('neopixel').NeoPixel(Pin(4), 8)": "GP4 is the display's",
    "I2C(0, sda=Pin(0), scl=Pin(1))": "I2C(0) is the display's",
    "SPI(0, sck=Pin(2), mosi=Pin(3))": "GP16 is the OK key, so give SPI another as miso=",
}
SHARER = """
from machine import I2C, PWM, Pin
from mastermind import kit
class Servo(PWM):
    def __init__(self, number):
        super().__init__(Pin(number), freq=50, duty_u16=6553)
servo, bus = Servo(20), I2C(0, sda=Pin(4), scl=Pin(5))
def on_guess(*line):
    bus.writeto(0x3C, b"\\x00\\x20\\x00")
    bus.writevto(0x3C, [b"\\x40", bytes(range(200))])
    kit.memory["it"] = ["é" * 700, ("😀", len("😀"))]
def on_win():
    pass
"""


def test_the_games_pins_display_and_memory_are_safe_from_add_ons(make_device, tmp_path):
    sources = {f"a{at}": f"from machine import *\n{line}" for at, line in enumerate(GUARDED)}
    device = make_device(firmware=copy_with(tmp_path, z=SHARER, **sources), secret="3632")
    for at, said in enumerate(GUARDED.values()):
        assert device.screen.words.startswith(f"Error in a{at}.py line 2")
        while "OK: more" in device.screen:
            device.press("ok")
        device.press("ok")
        assert said in device.serial
    guess(device, "6122")
    device.wait(500)
    assert (
        device.screen.line(1) == ("6122", "0O") and "\N{REPLACEMENT CHARACTER}" not in device.screen
    )
    assert round(device.duty(20), 2) == 0.1 and device.circuit.pwm[20][0] == 50
    assert device.saved.kept["_addons"]["it"] == ["é" * 700, ("😀", 1)]
    guess(device, "3632")
    assert device.screen.words.startswith("Error in z.py line 12 TypeError") and device.error


def test_pwm_that_nobody_declared_keeps_the_chip_awake_until_it_ends(make_device, tmp_path):
    lines = "from machine import PWM\nlamp = PWM(20, freq=500, duty_u16=16384)\nBUZZER ="
    mine = firmware_with(tmp_path, "config.py", "BUZZER =", lines)
    (mine / "addons/off.py").write_text("import config\ndef on_key(key): config.lamp.deinit()")
    device = make_device(firmware=mine)
    device.wait(100)
    assert round(device.duty(20), 2) == 0.25 and not device.circuit.sleeps
    device.press("1")
    assert device.circuit.sleeps


def test_a_mistake_in_a_callback_is_shown_once_at_its_line(make_device, tmp_path):
    source = "from machine import Pin\nbutton = Pin(20, Pin.IN, Pin.PULL_UP)\n"
    source += "button.irq(lambda pin: cuont + 1)\nprint('ready')\n"
    device = make_device(firmware=copy_with(tmp_path, button=source))
    device.set_pin(20, False)
    device.wait(100)
    assert device.screen.words.startswith("Error in button.py line 3 NameError") and device.error
    device.press("ok")
    device.set_pin(20, True)
    device.wait(100)
    assert device.screen.rows == 4 and device.error
