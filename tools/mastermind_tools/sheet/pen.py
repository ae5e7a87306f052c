"""A page, and the marks that the sheet is made of. Lengths are in mm, and type sizes in points."""

from fpdf import FPDF

from mastermind.engine.rules import PEGS
from mastermind.play.names import translators
from mastermind_sim.game.pegs import COLOURS
from mastermind_tools.sheet.symbols import SYMBOLS

WIDTH, HEIGHT = 186, 255  # leaves a margin of 12 mm or more on both A4 and Letter
INK, SOFT, TINT, WHITE = 0, 85, 238, 255  # greys
BODY, LEADING = 9.5, 4.3  # the size of running text, and the distance between its lines
ENCODING = "windows-1252"  # the letters that every PDF reader has built in
OUTLINES = dict(zip(PEGS, SYMBOLS.values(), strict=True))


class Pen:
    """Draws in a box of WIDTH by HEIGHT in the middle of the page, from its top left corner."""

    def __init__(self, paper: str, language: str = "en") -> None:
        self.pdf = FPDF(format=paper)
        self.pdf.core_fonts_encoding = ENCODING
        self.pdf.set_lang(language)
        self.scale = 1.0  # of paragraphs, for a language that needs more room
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
        """Wraps at the right edge, with its first line at `y`. Returns the next line's y."""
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

    def hole(self, x: float, y: float, radius: float, edge: float = 0.35) -> None:
        self.stroke(edge)
        self.pdf.set_fill_color(WHITE)
        self.pdf.circle(*self.at(x, y), radius, "DF")

    # The game's pieces

    def peg(self, x: float, y: float, radius: float, peg: str) -> None:
        """Its symbol on its colour, in whichever of black and white survives a grey printer."""
        red, green, blue = COLOURS[peg]
        self.stroke(0.25)
        self.pdf.set_fill_color(red, green, blue)
        self.pdf.circle(*self.at(x, y), radius, "DF")
        self.pdf.set_fill_color(INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE)
        size = 0.68 * radius
        corners = [self.at(x + dx * size, y + dy * size) for dx, dy in OUTLINES[peg]]
        self.pdf.polygon(corners, style="F")

    def tick(self, x: float, y: float) -> None:
        self.stroke(0.6)
        corners = [(x - 1.5, y + 0.1), (x - 0.5, y + 1.2), (x + 1.5, y - 1.4)]
        self.pdf.polyline([self.at(*corner) for corner in corners])

    def circle(self, x: float, y: float) -> None:
        self.hole(x, y, 1.35, edge=0.5)
