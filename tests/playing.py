"""What several test files need in order to set up and play a game."""

import random
import re
import shutil
from pathlib import Path
from textwrap import indent

from mastermind.engine.game import Game
from mastermind.engine.rules import CLASSIC
from mastermind.save import State, encode
from mastermind_sim.desktop.board import BareBoard
from mastermind_sim.firmware import Firmware
from mastermind_sim.panel import Panel

NO_SWITCHES = "ROW_KEYS = PEG_KEYS = OK_KEY = MENU_KEY = None\n"
SPI = "OLED_SDA = OLED_SCL = None\nOLED_SCK, OLED_MOSI, OLED_DC, OLED_RESET = "
# What config.py gains for each way to build one.
BUILDS = {
    "pull-high": 'KEYS_TO = "3V3"\n',
    "keypad": NO_SWITCHES + "KEYPAD_ROWS, KEYPAD_COLUMNS = (6, 7, 8, 9), (10, 11, 12, 13)\n",
    "spi": SPI + "2, 3, 5, 4\n",
    "waveshare": SPI + '10, 11, 8, 12\nOLED_CS, OLED_CHIP = 9, "sh1107"\n'
    f"{NO_SWITCHES}KEYPAD_ROWS, KEYPAD_COLUMNS = (0, 1, 2, 3), (4, 5, 13, 14)\n",
}
RECIPE_PAGE = (Path(__file__).parents[1] / "docs/recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"as `(\S+)`:\n\n```python\n(.*?)```", RECIPE_PAGE, re.DOTALL))


def guess(device, *codes):
    for code in codes:
        device.press(" ".join(code) + " ok")


def records(device, preset="classic"):
    return device.saved.records[preset]


def saved_game(
    folder, secret="3632", guesses=(), mode="solo", rules=CLASSIC, memory=(), **settings
):
    """Makes `folder` a data folder that holds this game."""
    state = State()
    state.rules = rules
    state.settings.update(settings)
    state.game = Game(rules, mode, counts=mode == "solo")
    state.game.hide(secret)
    for code in guesses:
        state.game.play(code)
    state.game.memory.update(memory)
    (folder / "game").write_bytes(encode(state))
    return folder


def firmware_with(folder, name, old, new):
    """A copy of the firmware with one edit to config.py, or with one more file."""
    for board_name, path in Firmware().paths().items():
        (folder / board_name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / board_name)
    (folder / name).parent.mkdir(exist_ok=True)
    text = (folder / name).read_text(encoding="utf-8") if (folder / name).exists() else ""
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def with_mode(folder, body):
    """A copy with the mode "mine", whose class has this body. Its first line is line 3."""
    head = "from mastermind.modes import Mode\nclass Mine(Mode):\n"
    return firmware_with(folder, "mastermind/modes/mine.py", "", head + indent(body, "    "))


def config_with(lines):
    """The shipped config.py, with these lines added."""
    config = BareBoard(Firmware()).config
    exec(lines, vars(config))
    return config


def firmware_wired(folder, lines):
    return firmware_with(folder, "config.py", "BUZZER = 18\n", f"BUZZER = 18\n{lines}\n")


def ten_key_firmware(folder):
    return firmware_with(
        folder, "config.py", "OK_KEY = 16\nMENU_KEY = 17", "OK_KEY = MENU_KEY = None"
    )


class OddPanel(Panel):
    """Its status byte is "true", "noisy", "late" by 100 ms, or "stuck"."""

    def __init__(self, kind):
        super().__init__()
        self.kind, self.noise, self.lit_at = kind, random.Random(0), 0.0

    def take(self, data, are_pixels):
        was_on = self.on
        super().take(data, are_pixels)
        if self.on and not was_on:
            self.lit_at = self.now()

    def status(self):
        if self.kind == "noisy":
            return self.noise.getrandbits(8)
        late = self.kind == "late" and self.now() - self.lit_at < 100
        return 0x40 if late or self.kind == "stuck" else super().status()
