"""Where everything is on the drawn handheld, in pixels at scale 1. It follows the real case."""

from typing import NamedTuple

from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import HEIGHT, WIDTH
from mastermind_sim.play.view import Colour


class Box(NamedTuple):
    """A rounded rectangle, placed by its centre."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0

    def moved(self, down: float) -> "Box":
        return self._replace(y=self.y + down)

    def grown(self, by: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * by, self.height + 2 * by, self.radius + by)


class Cap(NamedTuple):
    box: Box
    label: str
    colour: Colour
    keyboard: str  # the computer's key, as printed under the cap


SIZE = (960, 576)
PIXEL = 4  # one of the panel's
CASE = Box(480, 276, 904, 512, 44)
GLASS = Box(444, 234, (WIDTH + 8) * PIXEL, (HEIGHT + 8) * PIXEL, 8)
TITLE = (444, 440)
TRAY = Box(480, 459, 488, 110, 14)  # for a maker's extras
SOUND = (680, 52)
STATE = (444, 52)
LED = Box(97, 52, 12, 12, 6)
SWITCH = Box(824, 56, 52, 24, 12)

IVORY, GREY = (244, 244, 240), (208, 213, 220)
CAPS = {
    **{
        f"r{row + 1}": Cap(Box(97, 112 + 80 * row, 80, 46, 12), f"{row + 1}  {name}", IVORY, name)
        for row, name in enumerate("ABCD")
    },
    **{
        peg: Cap(Box(780 + 88 * (at % 2), 130 + 104 * (at // 2), 68, 68, 34), peg, colour, peg)
        for at, (peg, colour) in enumerate(list(COLOURS.items())[:6])
    },
    "menu": Cap(Box(154, 452, 136, 50, 25), "MENU", GREY, "Esc"),
    "ok": Cap(Box(806, 452, 136, 50, 25), "OK", GREY, "Enter"),
}
