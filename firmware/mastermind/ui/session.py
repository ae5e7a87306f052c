"""What the screens share: the state, the 16 by 8 characters they paint, and which is showing."""

import sys

if sys.implementation.name != "micropython":
    from mastermind.desktop import check_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.drivers.keypad import Keypad
    from mastermind.drivers.oled import Oled
    from mastermind.engine.game import State
    from mastermind.interfaces import Hardware, Screen
    from mastermind.ui.play import Board


class Session:
    if TYPE_CHECKING:
        board: Board  # the game's own screen, whose class is the mode
        screen: Screen  # the one showing
        under: Screen  # the one that the menu was opened from
        # A running clock is called at every step, and returns the ms until it next must be.
        clock: Callable[[], int] | None

    ask_ok = "Press\nOK"  # a ten-key build has other words here
    tip = ""

    def __init__(self, state: "State", keypad: "Keypad", oled: "Oled") -> None:
        self.state = state
        self.keypad = keypad
        self.oled = oled
        self.hardware: Hardware = oled.hardware
        self.cells = bytearray(128)
        self.look: dict[int, int] = {}  # the characters that stand in for pegs and key pegs

    def show(self, screen: "Screen") -> None:
        self.screen = screen
        screen.draw()

    def write(self, text: str, x: int = 0, y: int = 0) -> None:
        """Replaces everything from (x, y) to the bottom right corner with lines of text."""
        if sys.implementation.name != "micropython":
            check_text(text, 8 - y)  # pyright: ignore[reportPossiblyUnboundVariable]
        lines = text.encode().split(b"\n")
        width = 16 - x
        for at in range(y * 16 + x, 128, 16):
            line = lines.pop(0) if lines else b""
            if len(line) > width or (lines and at >= 112):
                raise ValueError("Too long: " + text)
            self.cells[at : at + width] = line + b" " * (width - len(line))

    def column(self, pegs: bytes | bytearray, x: int, y: int) -> None:
        """Draws pegs or key pegs downwards from (x, y), in the chosen look."""
        for peg in pegs:
            self.cells[y * 16 + x] = self.look.get(peg, peg)
            y += 1
