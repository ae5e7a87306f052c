"""Sets a lesson's Markdown as a PDF. Lengths are in mm, and type sizes in points."""

import re
from pathlib import Path

from fpdf import FPDF
from fpdf.fonts import FontFace, TextStyle
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from mastermind_tools.paper.pen import ENCODING, INK, SOFT, TINT, WHITE

TITLE = "Pocket Mastermind lesson"
MARGIN = 16
BODY, LEADING, GAP = 10, 4.7, 2.3  # running text, the distance between lines, and between blocks
CODE, CODE_LEADING, PADDING = 9, 3.7, 1.8
HEADINGS = {"h1": 21, "h2": 14, "h3": 11.5}
ANSWER_LINES, ANSWER_LEADING = 2, 7
LED_INTO = ("fence", "table", "bullet_list", "ordered_list")
STYLES = {tag: TextStyle(t_margin=0) for tag in ("p", "ul", "ol")} | {
    tag: TextStyle(font_style="B", font_size_pt=size, t_margin=0, b_margin=0)
    for tag, size in HEADINGS.items()
}
MARKDOWN = MarkdownIt().enable("table")


def typeset(markdown: str, folder: Path, paper: str, for_teacher: bool) -> bytes:
    """Its pictures are found from `folder`."""
    uncommented = re.sub("<!--.*?-->", "", markdown, flags=re.DOTALL)
    blocks = Node(MARKDOWN.parse(uncommented)).children
    page = Typesetter(folder, paper, plain(blocks[0]), for_teacher)
    for group in kept_together(blocks):
        page.add(group)
    return bytes(page.output())


def plain(node: Node) -> str:
    if node.children:
        return "".join(map(plain, node.children))
    return " " if node.type == "softbreak" else node.content


def kept_together(blocks: list[Node]) -> list[list[Node]]:
    """A heading stays with what follows it, and code, a table or a list with its lead-in."""
    groups = [blocks[:1]]
    for block in blocks[1:]:
        before = groups[-1][-1].type
        if before == "heading" or (before == "paragraph" and block.type in LED_INTO):
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


class Typesetter(FPDF):
    def __init__(self, folder: Path, paper: str, heading: str, for_teacher: bool) -> None:
        super().__init__(format=paper)
        self.folder, self.heading, self.for_teacher = folder, heading, for_teacher
        self.core_fonts_encoding = ENCODING
        self.set_title(TITLE)
        self.set_lang("en-GB")
        self.set_margin(MARGIN)
        self.c_margin = 0
        self.add_page()
        self.set_font("Helvetica", "", BODY)
        corner = "Teacher's copy" if for_teacher else "Names: " + "_" * 34
        self.cell(0, LEADING, corner, align="R", new_x="LMARGIN", new_y="NEXT")

    def footer(self) -> None:
        self.set_xy(MARGIN, -13)
        self.set_font("Helvetica", "", 8)
        self.set_text_color(SOFT)
        self.cell(self.epw / 2, 4, f"Pocket Mastermind. {self.heading}")
        self.cell(self.epw / 2, 4, str(self.page_no()), align="R")

    def add(self, group: list[Node]) -> None:
        with self.offset_rendering() as trial:
            self.draw(group)
        if trial.page_break_triggered or plain(group[0]) == "Answers":
            self.add_page()
        self.draw(group)

    def draw(self, group: list[Node]) -> None:
        for block in group:
            self.ln({"fence": 1, "table": GAP, "heading": 1.5}.get(block.type, 0))
            if pictures := [it for it in block.walk() if it.type == "image"]:
                self.draw_image(pictures[0])
            else:
                getattr(self, f"draw_{block.type}", self.draw_text)(block)
        if not self.for_teacher and any(plain(block).startswith("Question ") for block in group):
            self.set_draw_color(170)
            for _ in range(ANSWER_LINES):
                self.cell(0, ANSWER_LEADING, border="B", new_x="LMARGIN", new_y="NEXT")
            self.ln(GAP)

    def draw_text(self, node: Node) -> None:
        self.set_font("Helvetica", "", BODY)
        html = MARKDOWN.renderer.render(node.to_tokens(), MARKDOWN.options, {})
        html = re.sub("</?a\\b.*?>", "", html)
        html = re.sub("<(p|ul|ol)\\b", r'<\1 line-height="1.25"', html)
        self.write_html(html, tag_styles=STYLES, ul_bullet_char="-", li_prefix_color=INK)

    def draw_image(self, node: Node) -> None:
        svg = (self.folder / str(node.attrs["src"])).read_text("utf-8")
        svg = svg.replace("Ω", "R")  # as on a parts list, for a PDF's own fonts have no omega
        self.image(svg.encode(), w=self.epw, alt_text=plain(node))

    def draw_fence(self, node: Node) -> None:
        """What a pupil types is bold. A long line is set smaller, as a break would change it."""
        lines = node.content.splitlines()
        letter = 0.6 / self.k  # the width of Courier, for each point of its size
        size = min(CODE, (self.epw - 2 * PADDING) / (letter * max(map(len, lines))))
        width = 16 * letter * size + 2 * PADDING if node.info == "screen" else self.epw
        typed = {"console": "$", "diff": "+"}.get(node.info.partition(" ")[0])
        self.set_fill_color(TINT)
        with self.local_context():
            self.c_margin = PADDING
            for line in ["", *lines, ""]:
                bold = typed and line.startswith(typed)
                self.set_font("Courier", "B" if bold else "", size)
                height = CODE_LEADING if line else PADDING
                self.cell(width, height, line, fill=True, new_x="LMARGIN", new_y="NEXT")
                self.slash_zeros(line, letter * size)
            self.c_margin = 0

    def slash_zeros(self, line: str, letter: float) -> None:
        """In the line just drawn, because Courier's zero looks like its letter O."""
        self.set_draw_color(INK)
        y = self.y - CODE_LEADING / 2
        for zero in re.finditer("0", line):
            x = self.x + PADDING + letter * (zero.start() + 0.5)
            self.line(x - letter / 4, y + letter / 3, x + letter / 4, y - letter / 3)

    def draw_table(self, node: Node) -> None:
        rows = [[plain(cell) for cell in row] for part in node.children for row in part.children]
        self.set_font("Helvetica", "B", BODY - 1)
        columns = zip(*rows, strict=True)
        widths = [min(max(map(self.get_string_width, it)) + 5, self.epw / 2) for it in columns]
        self.set_font("Helvetica", "", BODY - 1)
        self.set_fill_color(WHITE)
        self.set_draw_color(SOFT)
        with self.table(
            rows,
            align="L",
            text_align="L",
            v_align="T",
            width=min(sum(widths), self.epw),
            col_widths=widths,
            line_height=LEADING - 0.6,
            padding=(1, 2),
            borders_layout="HORIZONTAL_LINES",
            headings_style=FontFace(emphasis="B", color=INK, fill_color=TINT),
        ):
            pass
