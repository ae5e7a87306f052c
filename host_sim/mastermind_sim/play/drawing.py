"""Draws the handheld. Nothing here needs a window."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from mastermind_sim.device import Device
from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import DARK, HEIGHT, PAGES, WIDTH
from mastermind_sim.play.canvas import BLACK, GREY, WHITE, Box, Canvas
from mastermind_sim.play.tray import draw_tray
from mastermind_sim.play.view import Colour, View, mix

INK, IVORY = (22, 26, 34), (244, 244, 240)
SHELL_TOP, SHELL_BOTTOM, SHELL_SIDE = (118, 148, 186), (76, 104, 143), (44, 58, 78)
PRINT, GREEN = (236, 243, 252), (110, 255, 130)
TRAVEL = 5  # how far a key stands out of the case
IN_PLACE_OF = {"menu": "MENU: hold a row key", "ok": "OK: hold a peg key"}


class Cap(NamedTuple):
    box: Box
    label: str
    colour: Colour
    keyboard: str  # the computer's key, as printed under the cap


# Where everything is, in pixels at scale 1. It follows the real case.
SIZE = (960, 576)
PIXEL = 4  # one of the panel's
CASE = Box(480, 276, 904, 512, 44)
GLASS = Box(444, 234, (WIDTH + 8) * PIXEL, (HEIGHT + 8) * PIXEL, 8)
TITLE = (444, 440)
SOUND = (680, 52)
STATE = (444, 52)
LED = Box(97, 52, 12, 12, 6)
SWITCH = Box(824, 56, 52, 24, 12)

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


def render(device: Device, scale: float = 1, backdrop: Colour | None = None) -> Image.Image:
    """The handheld as it is now, with the keys that are down shown pressed.

    It is 960 by 576 at scale 1, and sharpest at multiples of 0.25. Without a backdrop it is RGBA.
    """
    return draw(View.of(device), scale, backdrop).convert("RGB" if backdrop else "RGBA")


def draw(view: View, scale: float = 1, backdrop: Colour | None = None) -> Image.Image:
    canvas = Canvas(at_rest(view.keys, view.power, scale, backdrop).copy(), scale)
    canvas.place(glowing(view.pages, view.ink, scale), GLASS)
    for key in view.held.intersection(view.keys):
        draw_cap(canvas, CAPS[key], pressed=True)
    if view.led:
        canvas.fill(LED.grown(3), GREEN, blur=5)
        canvas.fill(LED, mix(GREEN, WHITE, 0.7), GREEN)
    if view.state:
        canvas.write(view.state, *STATE, 17, PRINT)
    if view.hertz:
        draw_sound(canvas, view.hertz)
    if view.extras:
        draw_tray(canvas, view.extras)
    return canvas.image


def draw_sound(canvas: Canvas, hertz: int) -> None:
    x, y = SOUND
    for at, height in enumerate((8, 18, 12, 6)):
        canvas.fill(Box(x - 62 + 6 * at, y, 3, height, 1.5), PRINT)
    canvas.write(f"{hertz} Hz", x, y, 15, PRINT)


@lru_cache(maxsize=4)
def at_rest(
    keys: tuple[str, ...], power: bool, scale: float, backdrop: Colour | None
) -> Image.Image:
    canvas = Canvas(case(scale, backdrop).copy(), scale)
    for key, cap in CAPS.items():
        box = cap.box
        if key in keys:
            draw_cap(canvas, cap, pressed=False)
            canvas.write(cap.keyboard, box.x, box.y + box.height / 2 + 18, 13, PRINT)
        else:
            canvas.write(IN_PLACE_OF[key], box.x, box.y, 15, PRINT)
    knob = Box(SWITCH.x + (14 if power else -14), SWITCH.y, 20, 20, 10)
    draw_hollow(canvas, SWITCH, (58, 168, 104) if power else SHELL_SIDE)
    canvas.fill(knob.moved(down=1), BLACK, opacity=0.5, blur=1)
    canvas.fill(knob, WHITE, (205, 210, 218))
    return canvas.image


@lru_cache(maxsize=2)
def case(scale: float, backdrop: Colour | None) -> Image.Image:
    size = (round(SIZE[0] * scale), round(SIZE[1] * scale))
    canvas = Canvas(Image.new("RGBA", size, backdrop or 0), scale)
    canvas.fill(CASE.grown(-6).moved(down=20), BLACK, opacity=0.55, blur=9)
    canvas.fill(CASE.moved(down=14), SHELL_SIDE)
    canvas.fill(CASE, mix(SHELL_TOP, WHITE, 0.45), mix(SHELL_BOTTOM, BLACK, 0.15))
    canvas.fill(CASE.grown(-3), SHELL_TOP, SHELL_BOTTOM)
    canvas.fill(GLASS.grown(12), mix(SHELL_SIDE, SHELL_TOP, 0.2), mix(SHELL_TOP, WHITE, 0.2))
    canvas.fill(GLASS.grown(5), DARK)
    draw_hollow(canvas, LED, (36, 72, 52))
    x, y = TITLE
    for down, colour in ((1.5, SHELL_SIDE), (0, PRINT)):
        canvas.write("P O C K E T", x, y - 20 + down, 14, colour)
        canvas.write("M A S T E R M I N D", x, y + 10 + down, 30, colour, bold=True)
    for at, cap in enumerate(CAPS[peg] for peg in "123456"):
        draw_hollow(canvas, Box(x - 55 + 22 * at, y + 46, 10, 10, 5), cap.colour)
    canvas.write("OFF", SWITCH.x - 50, SWITCH.y, 14, PRINT, bold=True)
    canvas.write("ON", SWITCH.x + 48, SWITCH.y, 14, PRINT, bold=True)
    return canvas.image


def draw_hollow(canvas: Canvas, box: Box, floor: Colour) -> None:
    canvas.fill(box.grown(2), SHELL_SIDE, mix(SHELL_TOP, WHITE, 0.3))
    canvas.fill(box, floor)


def draw_cap(canvas: Canvas, cap: Cap, pressed: bool) -> None:
    """A pressed cap hides the same cap at rest, because both stand in one dark well."""
    well = cap.box._replace(height=cap.box.height + TRAVEL).moved(down=TRAVEL / 2).grown(2)
    top = cap.box.moved(down=TRAVEL - 1 if pressed else 0)
    colour = mix(cap.colour, BLACK, 0.16 if pressed else 0)
    if not pressed:
        canvas.fill(well.moved(down=3), BLACK, opacity=0.35, blur=3)
    canvas.fill(well, SHELL_SIDE)
    canvas.fill(cap.box.moved(down=TRAVEL), mix(colour, BLACK, 0.4))
    canvas.fill(top, mix(colour, WHITE, 0.5), mix(colour, BLACK, 0.12))
    canvas.fill(top.grown(-2), mix(colour, WHITE, 0.14), mix(colour, BLACK, 0.05))
    canvas.write(cap.label, top.x, top.y, 32 if len(cap.label) == 1 else 22, INK, bold=True)


@lru_cache(maxsize=1)
def glowing(pages: tuple[bytes, ...], ink: Colour, scale: float) -> Image.Image:
    """The glass: each lit pixel a small square, in a haze of its own light."""
    # A page is a strip of columns with bit 0 on top, which is a one-bit picture on its side.
    columns = bytes(pages[page][x] for x in range(WIDTH) for page in range(PAGES))
    lit = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R").convert("L")
    lit = ImageOps.expand(lit.transpose(Image.Transpose.TRANSPOSE), 4)
    size = (round(GLASS.width * scale), round(GLASS.height * scale))
    sharp = ImageChops.multiply(lit.resize(size, Image.Resampling.NEAREST), grid(size, scale))
    haze = lit.filter(ImageFilter.GaussianBlur(1.6)).resize(size, Image.Resampling.BILINEAR)
    light = ImageChops.add(sharp.point(lambda v: v * 0.9), haze.point(lambda v: v * 0.6))
    light.putpalette(palette(ink))
    return light.convert("RGBA")


@cache
def palette(ink: Colour) -> bytes:
    """From the unlit glass, through a deep blue haze, to the pixels themselves."""
    shades = ImageOps.colorize(
        Image.frombytes("L", (256, 1), bytes(range(256))),
        black=DARK,
        mid=(ink[0] // 5, ink[1] // 2, ink[2] * 4 // 5),
        white=mix(ink, (ink[2], ink[2], ink[2]), 0.2),
    )
    return shades.tobytes()


@lru_cache(maxsize=2)
def grid(size: tuple[int, int], scale: float) -> Image.Image:
    """The faint gaps between pixels, at the scales that have room for them."""
    gaps, pitch = Image.new("L", size, 255), PIXEL * scale
    if pitch >= 3 and pitch % 1 == 0:
        pen = ImageDraw.Draw(gaps)
        for at in range(0, size[0], int(pitch)):
            pen.line((at, 0, at, size[1]), 215)
            pen.line((0, at, size[0], at), 215)
    return gaps
