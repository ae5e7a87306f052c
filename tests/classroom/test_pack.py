import re
from pathlib import Path

import pypdfium2
import pytest
from lesson_reader import LESSONS, Lesson, mastermind

from mastermind_tools.paper.typesetter import typeset

NAMES = sorted(path.stem for path in LESSONS.glob("[0-9]*.md"))


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    assert mastermind(["pack", "-o", folder, "--paper", "letter"])[0] == 0
    return folder


def letters(text):
    return re.sub(r"[\W_]", "", text)


def printed(path):
    """All but the footers, having checked that nothing runs off the page."""
    text = ""
    for page in pypdfium2.PdfDocument(path):
        words = page.get_textpage()
        assert max(words.get_rect(n)[2] for n in range(words.count_rects())) < page.get_width() - 45
        text += words.get_text_bounded(bottom=45)
    return text


@pytest.mark.parametrize("name", NAMES)
def test_a_handout_has_all_but_the_answers_and_the_teacher_has_everything(pack, name):
    lesson = Lesson(f"{name}.md")
    handout = letters(printed(pack / "pupils" / f"{name}.pdf"))
    teachers = letters(printed(pack / "teacher" / f"{name}-answers.pdf"))
    steps, answers = re.sub(r"\]\(.*?\)|```.*", "", lesson.text).split("## Answers")

    assert handout.removeprefix("Names") == letters(steps)
    assert teachers == letters(f"Teacher's copy {steps} Answers {answers}")


@pytest.mark.parametrize(
    ("build", "wire"), [("switches", "29MENUground"), ("keypad", "12KeysABCD")]
)
def test_lesson_2_comes_with_its_picture_and_table_of_wires(pack, build, wire):
    guide = letters(printed(pack / "pupils" / f"2-wiring-{build}.pdf"))
    assert wire in guide
    assert "Picopinnumber" in guide, "these words are in the picture"
    for step in ("BOOTSEL", "swappingVCCandGND", "Setupthedisplay", "Keeptheresistor", "Nosound"):
        assert step in guide, "neither guide leans on the other"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", NAMES)
def test_a_handout_fits_on_one_sheet(name, paper):
    steps = (LESSONS / f"{name}.md").read_text("utf-8").partition("## Answers")[0]
    assert len(pypdfium2.PdfDocument(typeset(steps, LESSONS, paper, False))) <= 2


@pytest.mark.parametrize("marker", ["-", "1."])
def test_a_list_takes_its_lead_in_to_the_next_page(marker):
    text = "# T\n" + "Filler.\n\n" * 25 + "Try these:\n\n" + f"{marker} item\n" * 20
    _, second = pypdfium2.PdfDocument(typeset(text, LESSONS, "a4", True))
    assert second.get_textpage().get_text_bounded().startswith("Try these:")


def test_a_zero_in_code_has_a_slash_and_a_letter_o_has_none():
    def strokes(code):
        (page,) = pypdfium2.PdfDocument(typeset(f"# T\n```\n{code}\n```", LESSONS, "a4", True))
        return len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])))

    assert strokes("00O") == strokes("OOO") + 2


@pytest.mark.parametrize("name", NAMES)
def test_a_mark_scheme_gives_ten_marks_and_covers_every_question(name):
    lesson = Lesson(f"{name}.md")
    marked = []
    for questions, _, _ in lesson.table("Question"):
        marked += range(int(questions[0]), int(questions[-1]) + 1)
    assert marked == list(map(int, re.findall(r"\*\*Question (\d)", lesson.text)))
    assert sum(int(marks) for _, marks, _ in lesson.table("Question")) == 10
    assert "## Computing ideas" in lesson.text.partition("## Answers")[2]


def test_a_file_of_the_teachers_stops_the_whole_pack(tmp_path):
    mine = tmp_path / "teacher" / "5-codebreaker-answers.pdf"
    mine.parent.mkdir()
    mine.write_text("my notes")
    status, message = mastermind(["pack", "-o", tmp_path])
    assert status == 1 and "already exists" in message
    assert list(Path(tmp_path).rglob("*.pdf")) == [mine]
