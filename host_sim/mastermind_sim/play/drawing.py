"""Draws the handheld, in pixels at scale 1. Nothing here needs a window."""

import os
from functools import lru_cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import FRect, Surface

from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import DARK, HEIGHT, WIDTH, pixels_in
from mastermind_sim.play.view import Colour, Extra, View, mix


def around(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


SHELL, SHELL_SIDE, PRINT = (108, 138, 178), (44, 58, 78), (236, 243, 252)
IVORY, LED_ON, LED_OFF, SWITCH_ON = (244, 244, 240), (110, 255, 130), (36, 72, 52), (58, 168, 104)
FLOOR, UNLIT, GREY, AMBER = (30, 37, 50), (62, 70, 86), (208, 213, 220), (255, 190, 60)
OVERSAMPLE = 3
SHADING = pygame.image.frombytes(bytes([255] * 3 + [210] * 3), (1, 2), "RGB")  # lit from above

# The layout follows the real case.
SIZE = (960, 576)
PIXEL = 4  # one of the panel's
TRAVEL = 5  # how far a key stands out of the case
CASE, SWITCH = around(480, 276, 904, 512), around(824, 56, 52, 24)
GLASS = around(444, 234, WIDTH * PIXEL, HEIGHT * PIXEL)
WIDTHS = {"lamp": 58, "key": 58, "slider": 140}  # on the tray. A strip's depends on its length.
TRAY = around(480, 459, 488, 110)  # for a maker's extras, in the place of the handheld's name
CAPS = {f"r{row + 1}": around(97, 112 + 80 * row, 80, 46) for row in range(4)}
CAPS |= {str(at + 1): around(780 + at % 2 * 88, 130 + at // 2 * 104, 68, 68) for at in range(6)}
CAPS |= {"menu": around(154, 452, 136, 50), "ok": around(806, 452, 136, 50)}
# What is on each cap, and the computer's key that is printed under it. A peg has its digit.
LABELS = {f"r{row}": (f"{row}  {letter}", letter) for row, letter in enumerate("ABCD", 1)}
LABELS |= {"menu": ("MENU", "Esc"), "ok": ("OK", "Enter")}
IN_PLACE_OF = {"menu": "MENU: hold a row key", "ok": "OK: hold a peg key"}


class Canvas:
    """Takes coordinates at scale 1, and paints them `scale` times as large."""

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale

    def fill(self, box: FRect, colour: Colour, radius: float = 99) -> None:
        width, height, radius = (round(length * self.scale) for length in (*box.size, radius))
        self.place(rounded_box(width, height, radius, colour), *box.center)

    def write(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.place(lettering(text, round(size * self.scale), colour, self.surface.width), x, y)

    def place(self, picture: Surface, x: float, y: float) -> None:
        self.surface.blit(picture, picture.get_rect(center=(x * self.scale, y * self.scale)))


@lru_cache(maxsize=128)
def rounded_box(width: int, height: int, radius: int, colour: Colour) -> Surface:
    large = Surface((width * OVERSAMPLE, height * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=radius * OVERSAMPLE)
    box, shading = (pygame.transform.smoothscale(it, (width, height)) for it in (large, SHADING))
    box.blit(shading, special_flags=pygame.BLEND_RGB_MULT)
    return box


@lru_cache(maxsize=128)
def lettering(text: str, size: int, colour: Colour, width: int) -> Surface:
    pygame.font.init()
    font = pygame.Font(None, size)
    font.align = pygame.FONT_CENTER
    return font.render(text.replace("\0", " "), True, colour, wraplength=width)


def picture_of(view: View, backdrop: Colour | None = None) -> Surface:
    surface = Surface(SIZE, pygame.SRCALPHA)
    surface.fill(backdrop or 0)
    draw(Canvas(surface, 1), view)
    return surface


def draw(canvas: Canvas, view: View) -> None:
    canvas.fill(CASE.move(0, 14), SHELL_SIDE, 44)
    canvas.fill(CASE, SHELL, 44)
    canvas.fill(GLASS.inflate(52, 52), SHELL_SIDE, 20)
    canvas.fill(GLASS.inflate(40, 40), DARK, 14)
    canvas.place(glass(view, canvas.scale), *GLASS.center)
    canvas.fill(around(97, 52, 16, 16), LED_ON if view.led else LED_OFF)
    canvas.write(f"{view.hertz} Hz" if view.hertz else view.state, GLASS.centerx, 52, 24, PRINT)
    canvas.fill(SWITCH, SWITCH_ON if view.power else SHELL_SIDE)
    canvas.fill(around(SWITCH.centerx + (14 if view.power else -14), SWITCH.centery, 20, 20), IVORY)
    canvas.write("OFF", SWITCH.left - 24, SWITCH.centery, 20, PRINT)
    canvas.write("ON", SWITCH.right + 22, SWITCH.centery, 20, PRINT)
    for key, cap in CAPS.items():
        if key in view.keys:
            draw_key(canvas, key, pressed=key in view.held)
        else:
            canvas.write(IN_PLACE_OF[key], *cap.center, 20, PRINT)
    if view.extras:
        draw_tray(canvas, view.extras)
    else:
        canvas.write("P O C K E T", GLASS.centerx, 428, 22, PRINT)
        canvas.write("M A S T E R M I N D", GLASS.centerx, 460, 44, PRINT)


def draw_key(canvas: Canvas, key: str, pressed: bool) -> None:
    (label, keyboard), colour = LABELS.get(key, (key, key)), COLOURS.get(key, IVORY)
    base, radius = CAPS[key].move(0, TRAVEL), 12 if key[0] == "r" else 34
    cap = base if pressed else CAPS[key]
    canvas.fill(base.union(CAPS[key]).inflate(4, 4), SHELL_SIDE, radius + 2)
    canvas.fill(base, mix(colour, DARK, 0.4), radius)
    canvas.fill(cap, mix(colour, DARK, 0.16 * pressed), radius)
    canvas.write(label, cap.centerx, cap.centery + 2, 46 if key in COLOURS else 32, DARK)
    canvas.write(keyboard, base.centerx, base.bottom + 14, 19, PRINT)


def glass(view: View, scale: float) -> Surface:
    panel = pygame.image.frombytes(pixels_in(view.pages), (WIDTH, HEIGHT), "P")
    panel.set_palette([DARK, view.ink])
    return pygame.transform.scale_by(panel, PIXEL * scale)


def places(extras: tuple[Extra, ...]) -> dict[Extra, FRect]:
    """One row, or else the two most even rows, squeezed if need be. A caption goes below each."""

    def width(*row: Extra) -> float:
        return sum(WIDTHS.get(it.kind) or min(30 + 26 * len(it.colours), 360) for it in row)

    rows = [extras] if extras else []
    if width(*extras) > TRAY.width:
        splits = ([extras[:at], extras[at:]] for at in range(1, len(extras)))
        rows = min(splits, key=lambda split: max(width(*row) for row in split))
    boxes = {}
    for number, row in enumerate(rows):
        squeeze = min(1, TRAY.width / width(*row))
        left = TRAY.centerx - width(*row) * squeeze / 2
        y = TRAY.centery + 18 - 26 * len(rows) + 52 * number
        for extra in row:
            room = width(extra) * squeeze
            boxes[extra] = around(left + room / 2, y, room * 0.8, 24)
            left += room
    return boxes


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
