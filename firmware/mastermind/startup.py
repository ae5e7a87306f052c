"""Power-on: checks the wiring, reads the save, and puts the app together."""

from mastermind.app import App
from mastermind.drivers import wiring
from mastermind.drivers.keypad import Keypad
from mastermind.drivers.oled import Oled
from mastermind.engine.game import Game
from mastermind.restore import restore
from mastermind.ui.play import Board
from mastermind.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Config, Hardware


def start(hardware: "Hardware", config: "Config") -> App:
    wiring.check(config)
    pins = [hardware.key(gpio) for gpio in wiring.key_pins(config)]
    if len(pins) == 12:
        keypad = Keypad(hardware, pins)
    else:
        from mastermind.drivers import ten_keys

        keypad = ten_keys.TenKeys(hardware, pins)
    held = any(keypad.down)

    state, news = restore(hardware)
    ui = Session(state, keypad, Oled(hardware, wiring.oled_pins(config)))
    if len(pins) == 10:
        ui.ask_ok, ui.tip = "Hold\npeg\n=OK", "Hold\nrow\n=MENU"
    if state.settings["symbols"] or state.settings["ticks"]:
        from .ui import looks

        looks.update(ui)

    game = state.game
    if game.over() and not (game.mode == "match" and game.notes):  # a match outlasts its games
        game = Game(state.rules, "solo")
    if game.mode == "solo":
        Board(ui, game).start()
        state.changed = bool(news)  # otherwise nothing has happened that is worth a save
    else:
        from .ui import modes

        modes.load(game.mode)(ui, game).start()

    if held:
        from .ui import self_test

        self_test.start(ui, ui.screen)
    if news:
        from .ui import notices

        notices.show(ui, news)
    return App(ui)
