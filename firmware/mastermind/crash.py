"""After an unexpected exception: says where it was, and waits. Nothing restarts by itself."""

import io
import sys

from mastermind import aside, restore
from mastermind.drivers import wiring
from mastermind.drivers.connect import connect
from mastermind.drivers.keypad import Keypad
from mastermind.drivers.oled import Oled
from mastermind.engine.game import State
from mastermind.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.interfaces import Config, Hardware

USUAL_OLED_PINS = (4, 5, None)  # worth a try when config.py itself is at fault
LIT_MS = 180_000
TICKS = 0x3FFFFFFF


def describe(traceback: str) -> tuple[list[str], str]:
    """The innermost place in our own files (a name, and a line), and what went wrong."""
    # For text that cannot be shown, blame whoever asked for it.
    bad_text = any("\nValueError: " + start in traceback for start in ("Too ", "No such letter"))
    place, message = [], ""
    for line in traceback.strip().split("\n"):
        if line.startswith('  File "'):
            message = ""
            _, path, rest = line.replace("\\", "/").split('"', 2)
            name = path.split("/")[-1].replace(".mpy", ".py")
            ours = "mastermind/" in path or name == "config.py"
            if ours and not (bad_text and name in ("desktop.py", "session.py", "pages.py")):
                place = [name, rest.split(",")[1].strip()]
        elif message or not line.startswith(" "):
            message += " " + line
    if message.startswith(" ValueError: Too long"):
        message += " (5 letters fit beside the board, and 16 on a page)"
    elif message.startswith(" ValueError: config.py"):  # the wiring check's own sentence
        return [], message.partition(": ")[2]
    return place, message.strip()


def wrap(sentence: str) -> list[str]:
    """Lines of at most 16 characters."""
    lines = []
    for word in sentence.split():
        if lines and len(lines[-1]) + len(word) < 16:
            lines[-1] += " " + word
        else:
            lines += [word[at : at + 16] for at in range(0, len(word), 16)]
    return lines


class Crash:
    """Takes the place of the app. It writes nothing, so the save stays as it was."""

    def __init__(
        self, hardware: "Hardware", load_config: "Callable[[], Config]", traceback: str
    ) -> None:
        print(traceback)
        try:
            config = load_config()
            wiring.check(config)
            oled_pins = wiring.oled_pins(config)
            pins = [hardware.key(gpio) for gpio in wiring.key_pins(config)]
        except Exception:
            oled_pins, pins = USUAL_OLED_PINS, []
        try:
            state = restore.decode(restore.read(hardware)) or State()
        except Exception:
            state = State()
        self.ui = Session(state, Keypad(hardware, pins), Oled(hardware, oled_pins))
        place, message = describe(traceback)
        text = "".join([c if " " <= c < "|" else "?" for c in message])
        lines = ["Error in"] + [part[-16:] for part in place] + wrap(text) + [""] * 6
        lines = lines[: 6 if pins else 8]
        self.ui.write("\n".join(lines + (["1 Restart", "2 Without save"] if pins else [])))
        self.used_at = hardware.ticks()
        self.restart_key = ""

    def step(self) -> int | None:
        """As `App.step`, but returns None when the player asks to start again."""
        ui = self.ui
        key = ui.keypad.next()
        if self.restart_key:
            # A key that is down at the restart would open the self-test.
            return 100 if ui.keypad.down[ui.keypad.keys.index(self.restart_key)] else None
        if key in ("1", "2") and (ui.oled.contrast or not ui.oled.bus):  # not the key that wakes it
            if key == "2":  # in case it is the saved game that runs into the fault
                aside.rename(ui.hardware, "")
            self.restart_key = key
            return 30
        if key:
            self.used_at = ui.hardware.ticks()
        if not ui.oled.bus:
            connect(ui.oled, ui.state.settings)
        lit = (ui.hardware.ticks() - self.used_at) & TICKS < LIT_MS
        ui.oled.show(ui.cells, ui.state.settings["contrast"] if lit else 0)
        return 1000 if ui.oled.bus else 250


def show(error: Exception) -> None:
    """On a Pico: shows the error until the player asks to start again."""
    from mastermind import board

    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore
    crash = Crash(board, lambda: __import__("config"), text.getvalue())  # type: ignore
    while wait := crash.step():
        board.sleep(wait, crash.ui.keypad)
    board.machine.reset()
