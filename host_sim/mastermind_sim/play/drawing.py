"""Draws the handheld, in pixels at scale 1. Nothing here needs a window."""

from mastermind_sim.game.pegs import COLOURS
from mastermind_sim.panel import DARK, HEIGHT, WIDTH, pixels_in
from mastermind_sim.play.canvas import Canvas, around, pygame
from mastermind_sim.play.tray import draw_tray
from mastermind_sim.play.view import Colour, View, mix

SHELL, SHELL_SIDE, PRINT = (108, 138, 178), (44, 58, 78), (236, 243, 252)
IVORY, LED_ON, LED_OFF, SWITCH_ON = (244, 244, 240), (110, 255, 130), (36, 72, 52), (58, 168, 104)

# The layout follows the real case.
SIZE = (960, 576)
PIXEL = 4  # one of the panel's
TRAVEL = 5  # how far a key stands out of the case
CASE, SWITCH = around(480, 276, 904, 512), around(824, 56, 52, 24)
GLASS = around(444, 234, WIDTH * PIXEL, HEIGHT * PIXEL)
CAPS = {f"r{row + 1}": around(97, 112 + 80 * row, 80, 46) for row in range(4)}
CAPS |= {str(at + 1): around(780 + at % 2 * 88, 130 + at // 2 * 104, 68, 68) for at in range(6)}
CAPS |= {"menu": around(154, 452, 136, 50), "ok": around(806, 452, 136, 50)}
# What is on each cap, and the computer's key that is printed under it. A peg has its digit.
LABELS = {f"r{row}": (f"{row}  {letter}", letter) for row, letter in enumerate("ABCD", 1)}
LABELS |= {"menu": ("MENU", "Esc"), "ok": ("OK", "Enter")}
IN_PLACE_OF = {"menu": "MENU: hold a row key", "ok": "OK: hold a peg key"}


def picture_of(view: View, backdrop: Colour | None = None) -> pygame.Surface:
    surface = pygame.Surface(SIZE, pygame.SRCALPHA)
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


def glass(view: View, scale: float) -> pygame.Surface:
    panel = pygame.image.frombytes(pixels_in(view.pages), (WIDTH, HEIGHT), "P")
    panel.set_palette([DARK, view.ink])
    return pygame.transform.scale_by(panel, PIXEL * scale)
