"""Smooth shapes and lettering, drawn at any scale."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from mastermind_sim.play.view import Colour

OVERSAMPLE = 4
BLACK, WHITE, GREY = (0, 0, 0), (255, 255, 255), (208, 213, 220)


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


class Canvas:
    """Takes coordinates at scale 1, and paints them `scale` times as large."""

    def __init__(self, image: Image.Image, scale: float) -> None:
        self.image = image
        self.scale = scale

    def fill(
        self,
        box: Box,
        top: Colour,
        bottom: Colour | None = None,
        opacity: float = 1,
        blur: float = 0,
    ) -> None:
        """Paints a box, shading from one colour at the top to another at the bottom."""
        width, height, radius, blur = (round(length * self.scale) for length in (*box[2:], blur))
        self.place(shape((width, height), radius, blur, (top, bottom or top), opacity), box)

    def place(self, picture: Image.Image, box: Box) -> None:
        left = round(box.x * self.scale) - picture.width // 2
        top = round(box.y * self.scale) - picture.height // 2
        self.image.alpha_composite(picture, (left, top))

    def write(
        self, text: str, x: float, y: float, size: float, colour: Colour, bold: bool = False
    ) -> None:
        """Centres one line of text on a point."""
        self.place(lettering(text, size * self.scale, colour, bold), Box(x, y, 0, 0))


@lru_cache(maxsize=128)
def shape(
    size: tuple[int, int], radius: int, blur: int, colours: tuple[Colour, Colour], opacity: float
) -> Image.Image:
    """A rounded rectangle, with room round it for its blur."""
    detail = 1 if blur else OVERSAMPLE
    mask = Image.new("L", (size[0] * detail, size[1] * detail))
    corners = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(corners, radius * detail, round(255 * opacity))
    mask = ImageOps.expand(mask.reduce(detail), 3 * blur).filter(ImageFilter.GaussianBlur(blur))
    shades = Image.linear_gradient("L").resize((1, mask.height))
    top, bottom = (Image.new("RGB", shades.size, colour) for colour in colours)
    picture = Image.composite(bottom, top, shades).resize(mask.size, Image.Resampling.NEAREST)
    picture.putalpha(mask)
    return picture


@lru_cache(maxsize=128)
def lettering(text: str, size: float, colour: Colour, bold: bool) -> Image.Image:
    large = size * OVERSAMPLE
    font = ImageFont.load_default(large)
    mask = Image.new("L", (round(font.getlength(text) + large), round(2 * large)))
    weight = round(large * (0.03 if bold else 0.012))
    centre = (mask.width / 2, mask.height / 2)
    ImageDraw.Draw(mask).text(centre, text, 255, font, "mm", stroke_width=weight)
    mask = mask.reduce(OVERSAMPLE)
    picture = Image.new("RGB", mask.size, colour)
    picture.putalpha(mask)
    return picture
