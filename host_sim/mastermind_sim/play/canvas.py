"""Smooth shapes and lettering, drawn at any scale."""

import os
from functools import lru_cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import FRect, Surface

from mastermind_sim.play.view import Colour

OVERSAMPLE = 3
SHADING = pygame.image.frombytes(bytes([255] * 3 + [210] * 3), (1, 2), "RGB")  # lit from above


def around(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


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
    return font.render(text, True, colour, wraplength=width)
