"""Lays out and draws a maker's extras, on a tray in the place of the handheld's name."""

from mastermind_sim.play.canvas import GREY, WHITE, Box, Canvas
from mastermind_sim.play.extras import Extra
from mastermind_sim.play.view import Colour, mix

TRAY = Box(480, 459, 488, 110, 14)
FLOOR, UNLIT, CAPTION, AMBER = (30, 37, 50), (62, 70, 86), (200, 210, 226), (255, 190, 60)
WIDTHS = {"lamp": 58, "key": 58, "slider": 140}
PITCH = 24  # of a strip's lamps, if there is room
LONGEST_STRIP = 360
MARGIN = 14  # at each end of a strip or a slider


def places(extras: tuple[Extra, ...]) -> dict[Extra, Box]:
    """One row, or else the two most even rows, squeezed if need be."""

    def width(row: tuple[Extra, ...]) -> float:
        return sum(map(width_of, row))

    room, rows = TRAY.width - 16, [extras]
    if len(extras) > 1 and width(extras) > room:
        splits = ([extras[:at], extras[at:]] for at in range(1, len(extras)))
        rows = min(splits, key=lambda split: max(map(width, split)))
    boxes, height = {}, TRAY.height / 2 - 2
    for number, row in enumerate(filter(None, rows)):
        squeeze = min(1, room / width(row))
        left = TRAY.x - width(row) * squeeze / 2
        y = TRAY.y + height * (number - (len(rows) - 1) / 2)
        for extra in row:
            wide = width_of(extra) * squeeze
            boxes[extra] = Box(left + wide / 2, y, wide, height)
            left += wide
    return boxes


def width_of(extra: Extra) -> float:
    return WIDTHS.get(extra.kind) or min(2 * MARGIN + PITCH * len(extra.colours), LONGEST_STRIP)


def track(box: Box) -> Box:
    """The line along which a slider moves, or a strip's lamps lie."""
    return Box(box.x, box.y - 8, max(box.width - 2 * MARGIN, box.width / 2), 6, 3)


def draw_tray(canvas: Canvas, extras: tuple[Extra, ...]) -> None:
    canvas.fill(TRAY, FLOOR)
    for extra, box in places(extras).items():
        line = track(box)
        left = line.x - line.width / 2
        if extra.kind == "lamp":
            draw_light(canvas, line.x, line.y, 20, AMBER, extra.level)
        elif extra.kind == "strip":
            pitch = line.width / max(1, len(extra.colours))
            for at, colour in enumerate(extra.colours):
                draw_neopixel(canvas, left + pitch * (at + 0.5), line.y, pitch * 0.75, colour)
        elif extra.kind == "key":
            cap = Box(line.x, line.y - 2, min(34, box.width - 4), 20, 7)
            canvas.fill(cap.moved(down=4), mix(GREY, FLOOR, 0.6))
            canvas.fill(cap.moved(down=3 * extra.level), mix(GREY, FLOOR, 0.3 * extra.level))
        else:
            canvas.fill(line, UNLIT)
            canvas.fill(Box(left + line.width * extra.level, line.y, 12, 22, 5), WHITE, GREY)
        canvas.write(extra.caption, box.x, box.y + 16, 12, CAPTION)


def draw_neopixel(canvas: Canvas, x: float, y: float, size: float, rgb: tuple[int, ...]) -> None:
    """A real one is bright even at a tenth of its power, so its hue is shown at full strength."""
    most = max(rgb[:3])
    red, green, blue = (255 * part // max(most, 1) for part in rgb[:3])
    draw_light(canvas, x, y, max(size, 4), (red, green, blue), (most / 255) ** 0.3)


def draw_light(canvas: Canvas, x: float, y: float, size: float, hue: Colour, level: float) -> None:
    bulb = Box(x, y, size, size, size / 2)
    if level:
        canvas.fill(bulb.grown(2), hue, opacity=0.7 * level, blur=4)
    canvas.fill(bulb, mix(UNLIT, mix(hue, WHITE, 0.35), level), mix(UNLIT, hue, level))
