"""What several test files need in order to set up and play a game."""

import shutil

from mastermind.engine.game import Game, State
from mastermind.engine.rules import CLASSIC, score
from mastermind_sim.firmware import Firmware


def guess(device, *codes):
    for code in codes:
        device.press(" ".join(code) + " ok")


def saved_game(folder, secret="3632", guesses=(), mode="solo", rules=CLASSIC, notes=(), **settings):
    """Makes `folder` a data folder that holds this game."""
    state = State()
    state.rules = rules
    state.settings.update(settings)
    state.game = Game(rules, mode)
    state.game.secret = secret
    state.game.lines = [(code, *score(secret, code)) for code in guesses]
    state.game.notes = list(notes)
    (folder / "game").write_bytes(state.encode())
    return folder


def firmware_with(folder, name, old, new):
    """A copy of the firmware with one edit."""
    for board_name, path in Firmware().paths().items():
        (folder / board_name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / board_name)
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def ten_key_firmware(folder):
    return firmware_with(
        folder, "config.py", "OK_KEY = 16\nMENU_KEY = 17", "OK_KEY = MENU_KEY = None"
    )
