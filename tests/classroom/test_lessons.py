"""Follows the lessons, as far as they need no Pico, and checks their answers."""

import csv
import re
import shlex
import shutil
from itertools import product
from pathlib import Path

import pytest
from lesson_reader import LESSONS, Lesson, Reader, mastermind, parse, run_pytest

from mastermind.engine.rules import BEGINNER, CLASSIC, score
from mastermind_sim.firmware import Firmware
from mastermind_tools.bugs import BUGS
from mastermind_tools.codebreaking.codes import all_codes
from mastermind_tools.commands.pack import HARDWARE

PAGES = sorted(path.name for path in LESSONS.glob("*.md"))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


def followed(name):
    lesson = Lesson(name)
    Reader().follow(lesson.blocks)
    return lesson


def test_play():
    lesson = followed("1-play.md")

    secret, *guesses = re.findall(r"\d{4}", re.search(r"\*\*Question 1.*", lesson.text)[0])
    assert lesson.table("Guess") == [[guess, *map(str, score(secret, guess))] for guess in guesses]
    counts = [str(len(all_codes(rules))) for rules in (BEGINNER, CLASSIC)]
    assert re.findall(r"= (\d+) codes", lesson.answer(2)) == counts
    assert (3, 1) not in {score(code, secret) for code in all_codes(CLASSIC)}
    riddle = " ".join(f"{guess}={black},{white}" for guess, black, white in lesson.table("Played"))
    assert f"$ mastermind hint {riddle} Try" in lesson.answer(4)


def test_the_self_test_behaves_as_the_wiring_lesson_says(device):
    device.down("r1")
    device.cycle()
    device.up("r1")
    device.press("3")
    device.wait(9000)
    assert "Pegs ..3..." in device.screen
    device.wait(1000)
    assert "Self-test" not in device.screen


def test_change_it(make_device):
    lesson = followed("3-change-it.md")

    device = make_device(firmware="my-game", secret="3632")
    assert f"room for {len(device.screen[0])} letters" in lesson.answer(1)
    assert f"It is {len(set('3632'))}," in lesson.answer(2)
    banned = [code for code in all_codes(CLASSIC) if len(set(code)) == 1]
    assert f"{len(banned)} such codes: {', '.join(banned[:-1])} and" in lesson.answer(3)
    device.press("ok 1 1 1 1 ok")
    assert device.screen.side.endswith("Mix it up"), "the mended rule still binds a first guess"


def test_catch_the_bug():
    lesson = followed("4-catch-the-bug.md")

    Path("tests").mkdir()
    shutil.copy("test_game.py", "tests/Zoë.py")
    wrong_test = "def test_my_guess(device):\n    assert 'Won' in device.screen\n"
    Path("tests/Sam.py").write_text(lesson.block("def test_one_right").body + wrong_test)
    Reader().follow([Lesson("README.md").block("mastermind mark")])

    mends = lesson.table("Copy")
    answers = re.findall(r"def (test_\w+)", lesson.text)[-len(mends) :]
    for (copy, function, wrong, right), answer in zip(mends, answers, strict=True):
        copy, function, wrong, right = (cell.strip("`") for cell in (copy, function, wrong, right))
        _, report = run_pytest(["-q", "test_game.py", "--firmware", copy])
        assert re.findall(r"^FAILED \S+::(\w+)", report, re.M) == [answer]
        source = Path(copy, BUGS[copy].file).read_text()
        assert wrong in source.split(f"def {function}(")[1].split("def ")[0]
        assert source.replace(wrong, right) == Firmware().paths()[BUGS[copy].file].read_text()


def test_the_first_bug_is_as_its_answer_describes_it():
    names, bug = {}, BUGS["bug1"]
    exec(bug.plant(Firmware().paths()[bug.file].read_text()), names)
    for secret, guess in product(["3632", "1234", "5555"], all_codes(CLASSIC)):
        spare = sum(max(0, guess.count(peg) - secret.count(peg)) for peg in set(secret))
        black, white = score(secret, guess)
        assert names["score"](secret, guess) == (black, white + spare)


def test_planting_again_keeps_a_pupils_work():
    mastermind(["bugs", "hunt"])
    mended = Path("hunt/bug1", BUGS["bug1"].file)
    mended.write_text("mine")
    status, printed = mastermind(["bugs", "hunt"])
    assert status == 1 and "are there already" in printed
    shutil.rmtree("hunt/bug3")
    assert mastermind(["bugs", "hunt"])[1].startswith("Made bug3.")
    assert mended.read_text() == "mine"


def test_write_a_codebreaker_and_hold_the_tournament():
    lesson = Lesson("5-codebreaker.md")
    too_soon = lesson.block("--rules classic")  # it needs the answers, which end by running it
    Reader().follow(block for block in lesson.blocks if block != too_soon)

    asked = re.findall(r"\d{3}", re.search(r"Which of (.*) fit", lesson.text)[1])
    fit = [code for code in asked if score(code, "112") == (1, 0)]
    assert lesson.answer(1).startswith(f"{' and '.join(fit)} fit.")
    for opening, total in re.findall(r"(\d{3}) gives (\d+)", lesson.answer(3)):
        Path("first.py").write_text(lesson.blocks[0].body.replace('"111"', repr(opening)))
        assert (
            f"in {total} guesses" in mastermind(["strategy", "--player=first.py", "--rules=3x4"])[1]
        )

    Path("class").mkdir()
    Path("class/Ali.py").write_text(Path("player.py").read_text().replace("2456", "6654"))
    Path("player.py").rename("class/Zoë.py")
    Path("class/Sam.py").write_text("def next_guess(history):\n    return input()")
    Reader().follow([Lesson("README.md").block("mastermind tournament")])


def test_the_teacher_picks_puzzles():
    Reader().follow([Lesson("README.md").block("mastermind puzzles")])


def test_the_class_list_has_fifteen_kits_and_the_spares_that_it_says():
    listed = {part: rest for part, *rest in Lesson("README.md").table("Part")}
    with (HARDWARE / "parts.csv").open(encoding="utf-8") as file:
        kit = [part for part in csv.DictReader(file) if part["Switches"] + part["Keypad"] != "00"]
    assert listed.keys() == {part["Part"] for part in kit}
    for part in kit:
        *bought, spare = listed[part["Part"]]
        needed = [int(part[build]) for build in ("Switches", "Keypad")]
        assert bought == [str(each and 15 * each + int(spare.split(",")[0])) for each in needed]


@pytest.mark.parametrize("page", PAGES)
def test_commands_named_in_sentences_are_understood(page):
    for command in re.findall(r"`mastermind ([^`]+)`", Lesson(page).text):
        assert parse(shlex.split(command)) is not None


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", Lesson(page).text):
        headings = re.findall(r"^#+ (.*)", (LESSONS / path).read_text(encoding="utf-8"), re.M)
        assert anchor in ["", *(re.sub("[ .]+", "-", heading.lower()) for heading in headings)]


def test_each_lesson_has_an_aim_a_time_that_adds_up_and_every_answer():
    listed = Lesson("README.md").table("Lesson")
    assert len(listed) == len(PAGES) - 1 == 5
    for link, _, minutes, _ in listed:
        text = Lesson(re.search(r"\((.*)\)", link)[1]).text
        assert "**Aim:**" in text and f"**Time:** {minutes} minutes" in text
        assert sum(map(int, re.findall(r"^### .*\((\d+) minutes\)", text, re.M))) == int(minutes)
        assert re.findall(r"\*\*Question (\d)\.", text) == re.findall(r"\*\*(\d)\.\*\*", text) != []
