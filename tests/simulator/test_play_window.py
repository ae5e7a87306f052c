"""`mastermind play`, with mouse and key events sent through SDL to the real window."""

import shlex
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from PIL import Image
from play_kit import copy_firmware, save, until
from test_any_program import DISPLAY

from mastermind_sim.desktop import turns
from mastermind_sim.play import runner
from mastermind_sim.play.drawing import CAPS, GLASS, PIXEL, SWITCH, places
from mastermind_sim.play.speaker import RATE, Speaker, square_wave
from mastermind_sim.play.window import BUTTONS, Window
from mastermind_tools.cli import main
from mastermind_tools.commands import play as command


class Player:
    """Sits at the window, on another thread, and sees only what has been painted."""

    window = view = picture = None

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def key(self, kind, name):
        code = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        self.post(kind, key=code, scancode=getattr(pygame, f"KSCAN_{name}"), mod=0)

    def type(self, names):
        for name in names.split():
            self.key(pygame.KEYDOWN, name)
            self.key(pygame.KEYUP, name)

    def click(self, *boxes):
        for box in boxes:
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.post(kind, button=1, pos=self.window.place(box).center)

    @property
    def screen(self):
        return self.view.text

    def sees(self, pegs, key_pegs=""):
        """Waits for this first line on the board."""
        return until(lambda: self.screen.line(1) == (pegs, key_pegs))


@pytest.fixture
def play(monkeypatch, tmp_path):
    """Runs the command with these options while `actions(player)` plays, and then closes it."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "user_data_path", lambda *_, **__: tmp_path / "user")
    monkeypatch.setattr(runner, "WATCH_EVERY_S", 0.03)
    paint = Window.paint

    def play(options, actions):
        player = Player()

        def watched_paint(window):
            paint(window)
            player.window, player.picture, player.view = window, window.surface.copy(), window.view

        def sit():
            try:
                until(lambda: player.view and player.view.state != "Starting", 200)
                return actions(player)
            finally:
                player.post(pygame.QUIT)

        monkeypatch.setattr(Window, "paint", watched_paint)
        with ThreadPoolExecutor() as pool:
            outcome = pool.submit(sit)
            assert main(options.split()) == 0
            return outcome.result()

    return play


def test_a_game_is_won_with_keyboard_and_mouse_and_painted_pixel_for_pixel(play):
    def actions(player):
        player.type("D 2 C KP_2 1 KP_1 RETURN")
        player.sees("1122", "0")
        player.click(*(CAPS[key] for key in ["r2", "6", "3", "3", "2", "ok"]))
        until(lambda: player.screen.line(2) == ("3632", "0000"))
        view, picture, glass = player.view, player.picture, player.window.place(GLASS)
        pitch = PIXEL * player.window.scale
        for x in range(128):
            for y in range(32):
                colour = picture.get_at((glass.x + (x + 0.5) * pitch, glass.y + (y + 0.5) * pitch))
                assert (colour.g > 150) == bool(view.pages[y // 8][x] >> y % 8 & 1)

    play("--secret 3632", actions)


def test_backspace_picks_the_last_peg_typed(play):
    def actions(player):
        for keys, column in [
            ("1 2 3 BACKSPACE", "12?."),
            ("4 5 A 6 BACKSPACE", "?245"),
            ("3 BACKSPACE BACKSPACE", "324?"),
        ]:
            player.type(keys)
            player.sees(column)
        player.type("ESCAPE 7 E BACKSPACE 4 6 RETURN 1 2 BACKSPACE")  # three do nothing
        player.sees("1123", "0...")

    play("--secret 3632", actions)


def test_a_key_stays_down_without_repeating_until_all_let_go_or_focus_is_lost(play):
    def actions(player):
        for name in ("1", "1", "KP_1", "2"):
            player.key(pygame.KEYDOWN, name)
        player.key(pygame.KEYUP, "1")
        player.type("3")
        player.sees("123.")
        until(lambda: player.view.held == {"1", "2"})
        player.post(pygame.WINDOWFOCUSLOST)
        until(lambda: not player.view.held)

    play("--secret 3632", actions)


def test_a_burst_of_one_key_is_not_taken_for_chatter_and_then_the_window_rests(play):
    def actions(player):
        player.type("5 5 5 5")
        player.sees("5555")
        time.sleep(0.2)
        picture = player.picture
        time.sleep(0.3)
        assert player.picture is picture

    play("--secret 3632", actions)


def test_a_real_hold_is_ok_in_a_ten_key_build(play, tmp_path):
    def actions(player):
        player.type("1 1 2 2")
        player.key(pygame.KEYDOWN, "6")
        player.sees("1122", "0")
        player.key(pygame.KEYUP, "6")
        player.type("ESCAPE")
        until(lambda: "Hint" in player.screen)

    copy_firmware(tmp_path / "mine", ten_keys=True)
    play("--secret 3632 --firmware mine", actions)


def test_the_game_outlasts_the_power_switch_and_the_window(play, tmp_path):
    def first(player):
        player.type("1 2 3 4 RETURN")
        until(lambda: player.screen.line(2)[0])
        board = player.screen.line(1)
        player.click(SWITCH)
        until(lambda: player.view.state == "Off" and not player.screen.words)
        player.type("5 F4")
        player.sees(*board)
        assert "5" not in player.screen.line(2)[0]
        return board

    board = play("", first)
    assert (tmp_path / "user" / "game").is_file()
    play("", lambda player: player.sees(*board))


def test_a_screenshot_never_overwrites(play, capsys):
    Path("mastermind-1.png").write_text("mine")

    def actions(player):
        player.click(BUTTONS["F2"])
        until(lambda: player.view.notice.endswith("mastermind-2.png"))

    play("--secret 3632", actions)
    assert Path("mastermind-1.png").read_text() == "mine"
    with Image.open("mastermind-2.png") as image:
        assert image.size == (960, 576)
    assert f"Saved {Path('mastermind-2.png').absolute()}" in capsys.readouterr().out


def test_a_recording_is_replayed_by_the_command_in_its_comment(play, capsys):
    def actions(player):
        player.type("F3 1 2 3 RETURN F4 F4 B 4")
        until(lambda: player.view.recording and player.screen.line(2)[0].startswith(".4"))
        return player.screen  # closing the window saves the recording too

    screen = play("--rules 3x5", actions)
    comment = Path("mastermind-1.txt").read_text().splitlines()[0]
    capsys.readouterr()
    assert main(shlex.split(comment.partition(": mastermind ")[2])) == 0
    assert capsys.readouterr().out.splitlines() == screen


def test_the_window_plays_the_buzzer(play, monkeypatch):
    heard, sound = [], Speaker.sound

    def listen(speaker, hertz):
        sound(speaker, hertz)
        if hertz and pygame.mixer.get_busy() and hertz not in heard[-1:]:
            heard.append(hertz)

    def actions(player):
        player.type("3 6 3 2 RETURN")
        until(lambda: 2093 in heard and not pygame.mixer.get_busy())

    monkeypatch.setattr(Speaker, "sound", listen)
    play("--secret 3632", actions)
    assert heard == sorted(heard) and set(heard) <= {1047, 1319, 1568, 2093}


def test_a_note_has_its_pitch():
    wave = square_wave(440)
    rises = sum(before < after for before, after in pairwise([wave[-1], *wave]))
    assert rises * RATE / len(wave) == pytest.approx(440, abs=1)


@pytest.mark.parametrize(
    ("name", "mistake", "named"),
    [
        ("app.py", "oops", "NameError"),
        ("drivers/display.py", "def oops(:", "SyntaxError"),  # the error screen needs this file too
        ("app.py", "while True: abs(1)", "EndlessLoop"),
    ],
)
def test_a_makers_mistake_is_shown_until_it_is_mended(play, monkeypatch, name, mistake, named):
    monkeypatch.setattr(turns, "PATIENCE_S", 0.6 if named == "EndlessLoop" else 20)
    path = copy_firmware(Path("mine")) / "mastermind" / name
    good = path.read_text()
    path.write_text(f"\n{mistake}\n{good}")

    def actions(player):
        assert f"{path.name} line 2 {named}" in until(lambda: player.view.error)
        turns.PATIENCE_S = 20
        save(path, good)
        until(lambda: not player.view.error and name in player.view.notice)
        player.type("4")
        player.sees("4...")

    play("--firmware mine", actions)


def test_an_edit_after_a_win_brings_back_the_secret_that_was_asked_for(play):
    path = copy_firmware(Path("mine")) / "addons/mine.py"

    def actions(player):
        player.type("3 6 3 2 RETURN")
        until(lambda: "Won" in player.screen)
        save(path, "def on_win(guesses):\n    print('Wow!', guesses)")
        until(lambda: "mine.py" in player.view.notice)
        player.type("3 6 3 2 RETURN")
        until(lambda: "Wow! 1" in player.view.serial)

    play("--firmware mine --secret 3632", actions)


def test_code_that_micropython_cannot_compile_keeps_the_window_open(play, runtime):
    (copy_firmware(Path("mine")) / "config.py").write_text("\nmatch 1:\n    case 1: pass\n")
    error = play("--firmware mine --pico", lambda player: player.view.error)
    assert "cannot compile config.py, line 2" in error


def test_an_edit_to_config_or_to_main_takes_effect(play):
    folder = copy_firmware(Path("mine"))
    config, main_py = folder / "config.py", folder / "main.py"
    wiring = config.read_text()
    config.write_text(wiring + "NAME = 'Ann'\n")
    main_py.write_text("import config\nprint(config.NAME)\n" + main_py.read_text())

    def actions(player):
        until(lambda: player.view.serial == "Ann\n")
        save(config, wiring + "NAME = 'Bob'\n")
        until(lambda: player.view.serial == "Bob\n")
        save(main_py, "\n1 / 0\n")
        until(lambda: "main.py line 2 ZeroDivisionError" in player.view.error)

    play("--firmware mine", actions)


GADGET = """\
import time
from machine import ADC, PWM, Pin
from neopixel import NeoPixel

lamp, key, knob = Pin(20, Pin.OUT), Pin(21, Pin.IN, Pin.PULL_UP), ADC(26)
speaker, strip = PWM(Pin(2), freq=440), NeoPixel(Pin(22), 3)
while True:
    lamp.value(not key.value())
    speaker.duty_u16(32768 * lamp.value())
    strip[1] = (0, knob.read_u16() >> 8, 0)
    strip.write()
    time.sleep_ms(20)
"""


def test_a_makers_key_and_slider_work_their_lamp_sound_and_neopixels(play):
    (copy_firmware(Path("mine")) / "main.py").write_text(GADGET)

    def actions(player):
        def on(gpio):
            return next(extra for extra in player.view.extras if extra.gpio == gpio)

        def rect(gpio):
            boxes = {extra.gpio: box for extra, box in places(player.view.extras).items()}
            return player.window.place(boxes[gpio])

        kinds = [extra.kind for extra in player.view.extras]
        assert kinds == ["lamp", "lamp", "key", "strip", "slider"]
        assert player.picture.get_at(rect(20).center).r < 100
        player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=rect(21).center)
        until(lambda: on(20).level and on(2).caption == "440 Hz")
        assert player.picture.get_at(rect(20).center).r > 200
        player.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
        until(lambda: not on(20).level and not on(2).hertz)
        player.post(pygame.MOUSEBUTTONDOWN, button=1, pos=rect(26).center)
        player.post(pygame.MOUSEMOTION, pos=(5000, 0))
        until(lambda: on(22).colours[1] == (0, 255, 0) and on(26).caption == "GP26  3.3 V")
        assert player.picture.get_at(rect(22).center).g > 200

    play("--firmware mine", actions)


@pytest.mark.pico
def test_mpremote_and_flash_reach_the_virtual_board_while_it_is_played(play, runtime):
    hello = "from mastermind import kit\nkit.say('Mine')"
    (copy_firmware(Path("mine")) / "addons/mine.py").write_text(hello)

    def python(*words):
        return subprocess.check_output([sys.executable, "-m", *words], text=True, timeout=600)

    def actions(player):
        url = player.view.notice.split()[-1]
        player.type("1 2")
        until(lambda: player.screen.line(1)[0] == "12..", 200)
        assert python("mpremote", "connect", url, "eval", "6 * 7").strip() == "42"
        python("mastermind_tools", "flash", "--firmware", "mine", "--port", url)
        until(lambda: "Mine" in player.screen, 200)
        player.type("F4")
        until(lambda: player.view.state == "Off")
        player.type("F4")
        until(lambda: "Mine" in player.screen, 200)
        assert not player.view.error

    play("--pico --port 0", actions)
    assert not Path("user").exists()


def test_a_port_that_is_taken_gets_a_sentence(capsys, runtime):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--pico", "--port", str(taken.getsockname()[1])]) == 1
    assert "is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--secret 99", "cannot be the secret"),
        ("--firmware nowhere", "There is no folder"),
        ("--mode sudden", "The modes are"),
        ("--port 70000", "not a port number"),
    ],
)
def test_a_bad_option_gets_a_sentence_and_no_window(capsys, options, words):
    assert main(options.split()) == 1
    assert words in capsys.readouterr().err


def test_7_8_and_e_do_the_pressing_on_a_big_board(play):
    def actions(player):
        player.type("7 8 1 2 4 BACKSPACE 6 E 3 RETURN")
        player.sees("78123", "00000")

    play("--rules expert --secret 78123", actions)


def test_any_program_shows_its_picture_and_what_a_board_would_refuse(play, tmp_path):
    (tmp_path / "demo").mkdir()
    source = DISPLAY.replace("Pin(0), scl=Pin(1)", "Pin(4), scl=Pin(5)")
    (tmp_path / "demo/main.py").write_text(f'{source}"a".ljust(2)')

    def actions(player):
        until(lambda: "Hello" in player.screen)
        assert "main.py, line 19: MicroPython has no method ljust()" in player.view.notice

    play("--firmware demo", actions)
