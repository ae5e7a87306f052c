"""`mastermind sheet`, read back from the PDF."""

from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from lesson_reader import mastermind, sentence
from PIL import ImageChops

from mastermind.engine.rules import EXPERT, score
from mastermind.play.names import COLOURS as NAMES
from mastermind.save import encode
from mastermind_sim.game.pegs import COLOURS
from mastermind_tools.codebreaking.codes import name_of, rule_sets
from mastermind_tools.paper.pen import SYMBOLS, Pen
from mastermind_tools.paper.sheet import HOLE, KEY, example_codes

MM = 72 / 25.4
TEXT, PATH = pypdfium2.raw.FPDF_PAGEOBJ_TEXT, pypdfium2.raw.FPDF_PAGEOBJ_PATH


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(*options):
    assert mastermind(["sheet", "-o", "sheet.pdf", *options])[0] == 0
    (page,) = pypdfium2.PdfDocument(Path("sheet.pdf").read_bytes())
    return page


def bounds(page, kind):
    """Left, bottom, right and top of each object of this kind, in mm."""
    return [[edge / MM for edge in thing.get_bounds()] for thing in page.get_objects([kind])]


def count_on_the_board(page, side):
    """How many shapes to the left of the legend are this wide and high, plus their outline."""
    return sum(
        all(side <= length < side + 2 for length in (right - left, top - bottom))
        for left, bottom, right, top in bounds(page, PATH)
        if right < 130
    )


def overlap(one, other):
    return all(max(one[i], other[i]) < min(one[i + 2], other[i + 2]) - 0.2 for i in (0, 1))


@pytest.mark.parametrize(
    ("options", "size"), [([], (210, 297)), (["--paper", "Letter"], (215.9, 279.4))]
)
def test_it_is_one_page_that_stays_clear_of_the_edges(options, size):
    page = printed(*options)
    width, height = (side / MM for side in page.get_size())
    assert (width, height) == pytest.approx(size, abs=0.1)
    for left, bottom, right, top in bounds(page, TEXT) + bounds(page, PATH):
        assert min(left, bottom, width - right, height - top) > 10


@pytest.mark.parametrize("rules", rule_sets(), ids=name_of)
def test_the_sheet_suits_its_rules(rules):
    page = printed("--rules", name_of(rules))
    text = sentence(page.get_textpage().get_text_range())

    assert f"Guess {' '.join('ABCDE'[: rules.rows])} Key pegs 1 2 3 4 5 6 7 8 9 10" in text
    legend = [f"{number} {name}" in text for number, name in enumerate(NAMES, 1)]
    assert legend == [number < rules.pegs for number in range(8)]
    assert ("no repeats" in text) != rules.repeats
    assert "Guess 3: A green, B red, C " in text
    secret, guess = example_codes(rules)
    assert not rules.problem_with(secret) and not rules.problem_with(guess)
    assert "{} in the right place, {} in a wrong place".format(*score(secret, guess)) in text

    assert count_on_the_board(page, 2 * HOLE) == 11 * rules.rows
    assert count_on_the_board(page, KEY) == 10 * rules.rows
    assert not any(overlap(*pair) for pair in combinations(bounds(page, TEXT), 2))


def test_the_symbols_are_the_ones_that_the_device_shows(make_device):
    device = make_device(secret="36321", rules=EXPERT)
    device.press("1 2 3 4 5 ok 6 7 8 8 8 ok")
    state = device.saved
    state.settings["symbols"] = 1
    Path("game").write_bytes(encode(state))
    screen = make_device(data=".").screen
    assert screen.line(1)[0] + screen.line(2)[0][:3] == "".join(SYMBOLS)


def test_the_pegs_have_their_colours_and_differ_in_shape_without_them():
    shapes = []
    for peg, colour in COLOURS.items():
        pen = Pen("a4")
        pen.peg(93, 127.5, 50, peg)
        picture = pypdfium2.PdfDocument(bytes(pen.pdf.output()))[0].render(1 / MM).to_pil()
        assert picture.getpixel((105 - 45, 148))[:3] == pytest.approx(colour, abs=1)
        grey = picture.convert("L").crop((70, 113, 140, 183))
        ground, symbol = grey.getpixel((3, 3)), grey.getpixel((35, 35))
        assert abs(ground - symbol) > 120
        shapes.append(grey.point(lambda shade, symbol=symbol: 255 * (shade == symbol)))
    for one, other in combinations(shapes, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 400


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("", "-o"),
        ("-o .", "is a folder"),
        ("-o player.py", "End its name with .pdf"),
        ("-o nowhere/sheet.pdf", "no folder nowhere"),
        ("-o sheet.pdf --paper a3", "letter"),
    ],
)
def test_a_mistake_gets_one_line_and_no_file(options, advice):
    status, said = mastermind(["sheet", *options.split()])
    assert (status, said.count("\n")) == (1, 1)
    assert advice in said
    assert not list(Path().iterdir())


def test_a_file_that_a_viewer_has_locked_is_explained(monkeypatch):
    def locked(*_):
        raise PermissionError

    mastermind(["sheet", "-o", "sheet.pdf"])
    monkeypatch.setattr(Path, "replace", locked)
    status, said = mastermind(["sheet", "-o", "sheet.pdf"])
    assert status == 1
    assert "Close it" in said
