"""The panel as a picture."""

import io

from PIL import Image

from mastermind_sim.panel import DARK, HEIGHT, LIT, WIDTH, Panel, pixels_in

MARGIN = 4  # in the panel's pixels


def picture(panel: Panel, scale: int = 4) -> Image.Image:
    image = Image.new("P", (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN))
    image.putpalette(DARK + LIT)
    image.paste(Image.frombytes("P", (WIDTH, HEIGHT), pixels_in(panel.pages())), (MARGIN, MARGIN))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def png_of(panel: Panel) -> bytes:
    file = io.BytesIO()
    picture(panel).save(file, "PNG")
    return file.getvalue()
