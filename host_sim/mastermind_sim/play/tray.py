"""Lays out and draws a maker's extras, on a tray in the place of the handheld's name."""

from math import ceil

from mastermind_sim.play.canvas import Canvas, FRect, around
from mastermind_sim.play.view import Colour, Extra, mix

TRAY = around(480, 459, 488, 110)
FLOOR, UNLIT, GREY, AMBER = (30, 37, 50), (62, 70, 86), (208, 213, 220), (255, 190, 60)


def places(extras: tuple[Extra, ...]) -> dict[Extra, FRect]:
    """Each has an equal share of one row, or of two. Its caption goes below its place."""
    rows = 1 if len(extras) < 4 else 2
    columns = ceil(len(extras) / rows) or 1
    pitch, top = TRAY.width / columns, TRAY.centery - 8 - 26 * (rows - 1)
    first = around(TRAY.left + pitch / 2, top, pitch * 0.8, 24)
    return {it: first.move(n % columns * pitch, n // columns * 52) for n, it in enumerate(extras)}


def draw_tray(canvas: Canvas, extras: tuple[Extra, ...]) -> None:
    canvas.fill(TRAY, FLOOR, 14)
    for extra, box in places(extras).items():
        x, y = box.center
        if extra.kind == "lamp":
            canvas.fill(around(x, y, 22, 22), mix(UNLIT, AMBER, extra.level))
        elif extra.kind == "key":
            canvas.fill(
                around(x, y + 3 * extra.level, 34, 20), mix(GREY, FLOOR, extra.level / 2), 7
            )
        elif extra.kind == "slider":
            canvas.fill(around(x, y, box.width, 6), UNLIT)
            canvas.fill(around(box.left + box.width * extra.level, y, 12, 22), GREY, 5)
        for at, colour in enumerate(extra.colours):
            pitch = min(26, box.width / len(extra.colours))
            offset, size = pitch * (at + 0.5 - len(extra.colours) / 2), max(4, pitch * 0.75)
            canvas.fill(around(x + offset, y, size, size), as_seen(colour))
        canvas.write(extra.caption, x, y + 24, 18, GREY)


def as_seen(rgb: tuple[int, ...]) -> Colour:
    """A real NeoPixel is bright even at a tenth of its power."""
    most = max(rgb[:3])
    red, green, blue = (255 * part // max(most, 1) for part in rgb[:3])
    return mix(UNLIT, (red, green, blue), (most / 255) ** 0.3)
