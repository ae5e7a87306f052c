"""100,000 seeded key presses, through every mode."""

import random
from types import SimpleNamespace

import pytest

from mastermind import memory
from mastermind.engine.rules import score
from mastermind_sim.device import KEYS
from mastermind_sim.screen import UNKNOWN

MODES = {"solo", "practice", "puzzle", "match", "master", "cracker", "crack_mine"}
# Digits that screens show whatever the secret is.
FIXED = ("123456", "1122", "1245", "1296")
AS_DIGITS = str.maketrans("◆▲♥■✚★", "123456")


def some_keys(dice, game):
    """Mostly any key at all, with enough sense mixed in to reach the ends of games."""
    code = game.rules.code(dice.getrandbits(30))
    black, white = score(game.rules.code(7), code)
    return dice.choices(
        [
            [dice.choice(KEYS)],
            ["ok"],
            [*code, "ok"],
            [*(game.secret or "1" * game.rules.rows), "ok"],
            ["1"] * black + ["2"] * white + ["ok"],
            ["menu", dice.choice("123456"), dice.choice("123456")],
            ["menu", "4", dice.choice("1234556"), dice.choice("12"), "1"],
        ],
        weights=[50, 20, 12, 2, 6, 3, 3],
    )[0]


def shows_the_secret(ui, screen):
    game = ui.state.game
    if not game.secret or game.over() or game.mode == "master":
        return False
    on_board = type(ui.screen).__name__ in ("Board", "Mode", "Hint")
    lines = [line[10 if on_board else 0 :].translate(AS_DIGITS) for line in screen]
    text = "|".join(lines + ["".join(column) for column in zip(*lines, strict=True)])
    innocent = (*FIXED, *map(str, game.notes))  # a puzzle's number may hold its code by chance
    return game.secret in text and not any(game.secret in digits for digits in innocent)


def remount(device, ui):
    """Fits whichever panel the keys have set the display up for."""
    settings, panel = ui.state.settings, device.panel
    wanted = "sh1106" if settings["offset"] else "ssd1306"
    panel.upside_down = bool(settings["flip"])
    if panel.controller != wanted:
        panel.__init__(wanted, upside_down=panel.upside_down)
        device.wait(1300)


def find_a_way_to_a_fresh_solo_game(device):
    for _ in range(8):
        if device.screen[0].startswith("Menu") and "4 Mode" in device.screen:
            break
        device.press("menu")
    device.press("4 1")
    if "1 Yes" in device.screen:
        device.press("1")
    if not device.screen.side.endswith(tuple(f"Press 1-{pegs}" for pegs in "3456")):
        device.wait(1000)
        device.press("ok")
    game = device.board.app.ui.state.game
    assert (game.mode, game.lines) == ("solo", [])
    assert set(device.screen.line(1)[0]) == {"."}


@pytest.mark.parametrize("seed", range(2))
def test_no_exception_dead_end_clipped_text_or_early_secret(make_device, monkeypatch, seed):
    dice, device = random.Random(seed), make_device(seed=seed)
    presses, ended, needs = 0, set(), set()
    while presses < 50_000:
        for key in some_keys(dice, device.board.app.ui.state.game):
            device.press(key)
            presses += 1
            # Text that does not fit raises, so clipping counts as an exception.
            assert not device.error
            ui = device.board.app.ui
            remount(device, ui)
            screen = device.screen
            assert UNKNOWN not in screen
            assert not shows_the_secret(ui, screen)
            needs.update(getattr(ui.screen, "needs", ()))
            if ui.state.game.over():
                ended.add(ui.state.game.mode)
        luck = dice.random()
        if luck < 0.01:
            device.wait(dice.choice([1000, 1000, 11_000]))
        elif luck < 0.013:
            device.cycle()
            assert "The save" not in device.screen
        elif luck < 0.016:
            find_a_way_to_a_fresh_solo_game(device)
    assert ended == MODES

    # Only a board loads these early, and there a wrong name would be an ImportError.
    monkeypatch.setattr(memory, "sys", SimpleNamespace(modules={}))
    assert {"pages", "solver"} <= needs
    memory.tidy(SimpleNamespace(needs=needs))
