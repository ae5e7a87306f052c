"""Seeded random keys and power cycles through every mode, watched by a referee of our own."""

import random
import re
from collections import Counter
from itertools import combinations

import pytest
from playing import firmware_with

from mastermind import modes
from mastermind_sim.panel import Panel
from mastermind_sim.screen import UNKNOWN

KEYS = ["r1", "r2", "r3", "r4", *"123456", "ok", "menu"]
HELD = {"7": "1", "8": "2"}
AS_DIGITS = str.maketrans("◆▲♥■✚★☾⧗✓○", "123456780O")
PRESETS = {(4, 6, True, 10): "classic", (4, 4, False, 10): "beginner", (5, 8, True, 10): "expert"}


def key_pegs(code, guess):
    black = sum(hidden == peg for hidden, peg in zip(code, guess, strict=True))
    return black, (Counter(code) & Counter(guess)).total() - black


def some_keys(dice, game):
    """Mostly any key at all, with enough sense mixed in to reach the ends of games."""
    code = game.rules.code(dice.getrandbits(30))
    black, white = key_pegs(game.rules.code(7), code)
    return dice.choices(
        [
            [dice.choice(KEYS)],
            ["ok"],
            [*code, "ok"],
            [*(game.secret or "1" * game.rules.rows), "ok"],
            ["1"] * black + ["2"] * white + ["ok"],
            ["menu", dice.choice("123456"), dice.choice("123456")],
            ["menu", "4", dice.choice("112345566"), dice.choice("12"), "1"],
            ["menu", "4", "ok", dice.choice("1234"), "1"],
            ["menu", "5", "1", "5", "ok"],
            ["menu", "6", "6", dice.choice("13"), "ok", "1"],
        ],
        weights=[50, 22, 12, 3, 6, 3, 2.5, 1.2, 0.2, 0.2],
    )[0]


def press(device, key):
    """Holds for 7 and 8 on any screen and under any rules, as a player might."""
    device.hold(HELD[key]) if key in HELD else device.press(key)


def is_menu(screen):
    return screen[0].startswith("Menu")


def go_home(device):
    for _ in range(12):
        if is_menu(device.screen):
            return device.press("menu")
        device.press("menu")
    raise AssertionError(f"MENU does not lead out of\n{device.screen}")


def played(screen):
    """The guesses that have their key pegs, as digits."""
    lines = [screen.line(x + 1) for x in range(10) if screen.has_key_pegs(x)]
    return [
        (guess.translate(AS_DIGITS), pegs.translate(AS_DIGITS))
        for guess, pegs in lines
        if "." not in pegs and screen.rows
    ]


class Referee:
    """Keeps its own records and standings, from the games that it sees end."""

    def __init__(self, device):
        self.device = device
        self.game = device.saved.game
        self.screen = device.screen
        self.results = {preset: [] for preset in PRESETS.values()}
        self.standings = [0, 0]
        self.ended = set()
        self.big_games = 0
        self.looking_back = False  # any board on the screen is that of an earlier game
        self.mending = False  # the player has chosen something that may change earlier guesses
        self.column = None  # what was typed when the menu was opened

    def watch(self, key):
        device, before, was = self.device, self.screen, self.game
        state = device.saved
        screen, game = self.screen, self.game = device.screen, state.game
        assert not device.error
        assert not any(mark in screen for mark in (UNKNOWN, "▼", "…", "□")), screen

        if "Erase all" in before and key == "1":
            self.results = {preset: [] for preset in self.results}
        if game.over() and not was.over():
            self.note_result(game)
        self.check_records(state.records)
        self.check_standings(game, screen)
        self.looking_back = "Newest first" in screen or (self.looking_back and not is_menu(screen))
        if self.looking_back or "▕" in screen or " So " in screen.side:  # notes, or a nudge
            self.column = None
            return
        self.check_board(game, screen)
        self.check_nothing_is_lost(key, before, screen, was, game)

    def note_result(self, game):
        self.ended.add(game.mode)
        self.big_games += game.rules.big()
        won = bool(game.lines) and game.lines[-1].guess == game.secret
        if game.mode == "solo" and game.rules.fields() in PRESETS:
            result = "lost" if not won else "helped" if game.helped else len(game.lines)
            self.results[PRESETS[game.rules.fields()]].append(result)
        if game.mode in ("match", "versus"):
            number = game.memory.get("played", 0)
            self.standings = self.standings if number else [0, 0]
            self.standings[1 - number % 2] += len(game.lines) if won else game.rules.guesses + 1

    def check_records(self, records):
        for preset, results in self.results.items():
            record = records[preset]
            assert record.wins == [results.count(guesses) for guesses in range(1, 11)]
            assert (record.lost, record.helped) == (results.count("lost"), results.count("helped"))
            run = re.search("w*$", "".join("w" if type(it) is int else "-" for it in results))
            assert record.streak <= len(run[0])
            runs = "".join("w" if type(it) is int else " " for it in results).split()
            assert record.streak <= record.best_streak <= max(map(len, runs), default=0)
            assert len(record.recent) == min(10, len(results))

    def check_standings(self, game, screen):
        if shown := re.search(
            r"so far: (?:Player 1|Device) (\d+) (?:Player 2|You) (\d+)", screen.words
        ):
            assert [int(total) for total in shown.groups()] == self.standings

    def check_board(self, game, screen):
        if not game.secret:
            return
        for guess, pegs in played(screen):
            if guess.isdigit() and not screen.highlighted:
                black, white = key_pegs(game.secret, guess)
                assert pegs == "0" * black + "O" * white
        for line in game.clues():
            assert line[1:] == key_pegs(game.secret, line.guess)
        if game.rules.strict and game.mode != "master":
            for earlier, later in combinations(game.clues(), 2):
                assert earlier[1:] == key_pegs(later.guess, earlier.guess)
        own_code = game.mode == "master" or (
            game.mode == "versus" and game.memory.get("played", 0) % 2
        )
        if screen.rows and not game.over() and not own_code:
            assert screen.column(14)[: screen.rows] == "#" * screen.rows

    def check_nothing_is_lost(self, key, before, screen, was, game):
        if (is_menu(before) and key in ("2", "ok")) or "No code fits" in before:
            self.mending = True
        leaving_is_free = (was.mode == "riddle" and before.rows == 0) or "Keep for later" in before
        if was.lines and not was.over() and not self.mending and not leaving_is_free:
            assert game.lines[: len(was.lines)] == was.lines
        if "/" in screen.side and screen.rows and not is_menu(before):
            self.mending = False

        if is_menu(screen) and before.highlighted and not game.over():
            self.column = before.line(len(game.lines) + 1)[0], len(game.lines), game.secret
        elif (
            (is_menu(before) and key in ("1", "2", "3", "4", "ok"))
            or key == "wait"
            or not game.secret
        ):
            self.column = None
        elif screen.highlighted and self.column:
            typed, self.column = self.column, None
            if typed[1:] == (len(game.lines), game.secret) and game.secret:
                now = screen.line(len(game.lines) + 1)[0]
                assert now.translate(AS_DIGITS) == typed[0].translate(AS_DIGITS)

    def switch_off_and_on(self):
        """What comes back is the game's own screen, but for anything half typed on it."""
        go_home(self.device)
        self.watch("wait")
        before, was = self.screen, self.game
        self.device.cycle()
        self.watch("wait")
        after = self.screen
        assert (self.game.mode, self.game.secret) == (was.mode, was.secret)
        assert self.game.lines == was.lines
        if not before.rows:
            assert after[0] == before[0]
        elif was.over():
            assert after == before
        else:
            assert after.highlighted == before.highlighted and after.rows == before.rows


def remount(device):
    """Fits whichever panel the keys have set the display up for."""
    settings, panel = device.saved.settings, device.panel
    wanted = "sh1106" if settings["offset"] else "ssd1306"
    panel.upside_down = bool(settings["flip"])
    if panel.controller != wanted:
        panel.__init__(wanted, upside_down=panel.upside_down)
        device.wait(1300)


@pytest.mark.parametrize("seed", range(2))
def test_records_standings_and_typing_hold_under_any_keys(make_device, seed):
    dice, device = random.Random(seed), make_device(seed=seed, panel=Panel())
    referee, presses = Referee(device), 0
    while presses < 6000 or (referee.ended != set(modes.names()) and presses < 20_000):
        for key in some_keys(dice, referee.game):
            if referee.screen[0].startswith("Language"):
                key = "menu"  # the referee reads only English
            press(device, key)
            remount(device)
            referee.watch(HELD.get(key, key))
            presses += 1
        luck = dice.random()
        if luck < 0.04:
            device.wait(dice.choice([1000, 1000, 1000, 9000]))
            referee.watch("wait")
        elif luck < 0.05:
            referee.switch_off_and_on()
        elif luck < 0.055:
            go_home(device)
            referee.watch("wait")
            for key in ("menu", "5", "1", "14"[seed]):
                device.press(key)
                referee.watch(key)
    assert referee.ended == set(modes.names())
    assert seed == 0 or referee.big_games


@pytest.mark.pico
def test_both_interpreters_show_the_same_screens(make_device, tmp_path, runtime):
    same_codes = "from mastermind import kit\nkit.addons.session.hardware.random = lambda: 1000"
    firmware = firmware_with(tmp_path, "addons/codes.py", "", same_codes)
    desktop, pico = (make_device(firmware=firmware, pico=it, secret="3632") for it in (False, True))
    dice = random.Random(3)
    menus = [["Practice"], ["Match"], ["Phone", "Code Cracker"], ["Crack mine"]]
    for mode in [*menus, ["Riddles"], ["Slippery code"]]:
        for device in (desktop, pico):
            go_home(device)
            device.choose("Mode", *mode)
            if "1 Yes" in device.screen:
                device.press("1")
                device.wait(1100)
                device.press("ok")
        for _ in range(12):
            for key in some_keys(dice, desktop.saved.game):
                if desktop.screen[0].startswith("Language"):
                    key = "menu"  # go_home reads only English
                if "Time for a guess" in desktop.screen:
                    key = "ok"  # the Pico's clock runs while it works, so a countdown would differ
                for device in (desktop, pico):
                    press(device, key)
                    device.wait(1100 if desktop.saved.game.over() else 0)
                assert pico.panel.pages() == desktop.panel.pages(), (
                    f"{pico.screen}\n{desktop.screen}"
                )
    for device in (desktop, pico):
        device.cycle()
    assert pico.screen == desktop.screen
