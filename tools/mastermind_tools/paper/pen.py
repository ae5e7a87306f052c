"""A page, and the marks that are made on it. Lengths are in mm, and type sizes in points."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fpdf import FPDF
from fpdf.errors import FPDFUnicodeEncodingException

import mastermind.words
from mastermind.engine.rules import PEGS
from mastermind.play.names import translators
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.catalogue import translations
from mastermind_sim.game.pegs import COLOURS
from mastermind_tools.output import Output, pdf_titled

WIDTH, HEIGHT = 186, 255  # leaves a margin of 12 mm or more on both A4 and Letter
INK, SOFT, TINT, WHITE = 0, 85, 238, 255  # greys
BODY, LEADING = 9.5, 4.3  # the size of running text, and the distance between its lines
ENCODING = "windows-1252"  # the letters that every PDF reader has built in
# The device's symbol for each peg in turn, as an SVG path that reaches 100 from its centre.
SYMBOLS = {
    "◆": "M0,-100 85,0 0,100 -85,0",
    "▲": "M0,-95 82,57 -82,57",
    "♥": "M0,85 L-76,0 A46,46 0 1 1 0,-48 A46,46 0 1 1 76,0",
    "■": "M-65,-65 H65 V65 H-65",
    "✚": "M-30,-88 H30 V-30 H88 V30 H30 V88 H-30 V30 H-88 V-30 H-30",
    "★": "M0,-100 59,81 -95,-31 95,-31 -59,81",
    "☾": "M63,73 A90,90 0 1 1 63,-73 A79,79 0 0 0 63,73",
    "⧗": "M-60,-75 H60 L14,0 60,75 H-60 L-14,0",
}


def write_pdf(args: argparse.Namespace, title: str, draw: Callable[[str], bytes]) -> None:
    """Writes it where -o says. `draw` is given the code of the language that `_` then speaks."""
    path: Path = args.output
    if path.suffix.lower() != ".pdf" and not path.is_dir():
        raise Problem(f"This makes a PDF, so {path} will not do. End its name with .pdf.")
    output = Output(path, pdf_titled(title), args.force)
    firmware = Firmware(args.firmware)
    code = firmware.language_named(args.language) or "en"
    if code != "en":
        mastermind.words.catalogue = translations(firmware.languages()[code])
    try:
        output.write(draw(code))
    except FPDFUnicodeEncodingException as error:
        raise Problem(
            f"The printed pages have only the letters of western Europe, and {code}.po needs "
            f"'{error.character}'. Spell its words without that letter, or print in English."
        ) from None
    finally:
        mastermind.words.speak("en")


class Pen:
    """Draws in a box of WIDTH by HEIGHT in the middle of the page, from its top left corner."""

    def __init__(self, paper: str, language: str = "en", scale: float = 1) -> None:
        self.pdf = FPDF(format=paper)
        self.pdf.core_fonts_encoding = ENCODING
        self.pdf.set_lang(language)
        self.scale = scale  # of paragraphs, for a language that needs more room
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        self.add_page()

    def add_page(self) -> None:
        self.pdf.add_page()
        if credits := translators():
            self.text(0, HEIGHT + 3, credits, 7, grey=SOFT)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return x + (self.pdf.w - WIDTH) / 2, y + (self.pdf.h - HEIGHT) / 2

    # Words

    def font(self, size: float, bold: bool = False, grey: int = INK) -> None:
        self.pdf.set_font("Helvetica", "B" if bold else "", size)
        self.pdf.set_text_color(grey)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = BODY,
        *,
        bold: bool = False,
        grey: int = INK,
        centred: bool = False,
        room: float = WIDTH,
    ) -> float:
        """One line, with the middle of its capitals at `y`. Returns the x at which it ends.

        Words that are wider than their `room` are set smaller.
        """
        self.font(size, bold, grey)
        width = self.pdf.get_string_width(words)
        room = room if centred else min(room, WIDTH - x)
        if width > room:
            self.font(size * room / width, bold, grey)
            width = room
        left = x - width / 2 if centred else x
        self.pdf.text(*self.at(left, y + 0.36 * self.pdf.font_size), words)
        return left + width

    def paragraph(self, x: float, y: float, words: str) -> float:
        """Wraps at the right edge, with its first line at `y`. Returns the next line's y.

        Words between ** are bold.
        """
        self.font(BODY * self.scale)
        leading = LEADING * self.scale
        left, top = self.at(x, y - leading / 2)
        self.pdf.set_xy(left, top)
        self.pdf.multi_cell(WIDTH - x, leading, words, align="L", markdown=True)
        return y + self.pdf.y - top

    # Shapes

    def stroke(self, weight: float) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.set_draw_color(INK)

    def rule(self, left: float, right: float, y: float, weight: float = 0.25) -> None:
        self.stroke(weight)
        self.pdf.line(*self.at(left, y), *self.at(right, y))

    def box(
        self, x: float, y: float, w: float, h: float, *, fill: int = WHITE, edge: float = 0
    ) -> None:
        self.stroke(edge)
        self.pdf.set_fill_color(fill)
        style, corner = "DF" if edge else "F", min(2.5, w / 7, h / 7)
        self.pdf.rect(*self.at(x, y), w, h, style, round_corners=True, corner_radius=corner)

    def disc(self, x: float, y: float, r: float, edge: float = 0.35, fill: Any = WHITE) -> None:
        self.stroke(edge)
        self.pdf.set_fill_color(fill)
        self.pdf.circle(*self.at(x, y), r, "DF")

    # The game's pieces

    def peg(self, x: float, y: float, radius: float, peg: str) -> None:
        """Its symbol on its colour, in whichever of black and white survives a grey printer."""
        red, green, blue = COLOURS[peg]
        self.disc(x, y, radius, 0.25, COLOURS[peg])
        ink = "black" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "white"
        outline = [*SYMBOLS.values()][PEGS.index(peg)]
        svg = f'<svg viewBox="-147 -147 294 294"><path d="{outline} Z" fill="{ink}"/></svg>'
        self.pdf.image(svg.encode(), *self.at(x - radius, y - radius), 2 * radius, 2 * radius)

    def tick(self, x: float, y: float) -> None:
        self.stroke(0.6)
        corners = [(x - 1.5, y + 0.1), (x - 0.5, y + 1.2), (x + 1.5, y - 1.4)]
        self.pdf.polyline([self.at(*corner) for corner in corners])

    def circle(self, x: float, y: float) -> None:
        self.disc(x, y, 1.35, edge=0.5)
