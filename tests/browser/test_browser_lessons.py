"""The lessons, and a teacher's marking, in Chromium."""

import re

import pytest
from browser_kit import ADD_ON, KIT, browser_fixture, server_fixture, visit_fixture  # noqa: F401
from playwright.sync_api import expect

from mastermind_tools.cli import main
from mastermind_web.originals import firmware
from mastermind_web.site import zipped

pytestmark = pytest.mark.browser

FIRST_THAT_FITS = b"""
from itertools import product
from mastermind.engine.rules import score
CODES = ["".join(pegs) for pegs in product("1234", repeat=3)]
def next_guess(history):
    return next(it for it in CODES if all(score(it, g) == (b, w) for g, b, w in history))
"""
VANDAL = b"""
import builtins, itertools, mastermind.engine.rules as rules
rules.score = rules.Rules.problem_with = itertools.product = builtins.all = None
exit()
"""
SPARE_PEG = """
def test_a_spare_peg_earns_nothing(device):
    device.press("1 1 2 2 ok")
    assert device.screen.line(1) == ("1122", "0")
"""


def test_lesson_1_is_done_on_the_play_tab_and_lesson_2_leads_to_the_wiring_guides(visit):
    pupil = visit()
    page = pupil.page
    pupil.click("Lessons")
    sheet = page.get_by_role("link", name="1-sheet-classic").evaluate("(link) => link.href")
    assert page.request.get(sheet).body().startswith(b"%PDF")
    pupil.run("--secret 3632")
    pupil.type("3 6 3 2 Enter")
    pupil.sees("Won")
    pupil.run("24135", "<b>9")
    pupil.sees("'<b>9' is not a puzzle number", "#notice")
    pupil.run("<b>9", "16514")
    pupil.type("3 1 3 1 Enter")
    pupil.sees("Guess 1: 3, 1, 3, 1. 4 right row", "#in-words")
    page.click("#lesson-text summary")
    pupil.run("mastermind hint")
    pupil.sees("6535", "#output")
    expect(page.locator("#editor")).to_be_hidden()
    pupil.look("laptop-lesson-1")

    pupil.read("2-wire-it")
    expect(page.locator("#flash")).to_be_visible()
    page.get_by_role("button", name="wiring guide").first.click()
    page.wait_for_function("document.querySelector('#lesson-text img').naturalWidth")
    pupil.look("laptop-wiring")


def test_lesson_4_runs_the_open_file_and_a_teacher_marks_it(visit):
    pupil = visit()
    page = pupil.page
    pupil.read("4-catch-the-bug")
    expect(page.locator("#tested")).to_have_value("bug1")
    pupil.run("--firmware bug1", "--firmware bug9")
    pupil.sees("There is no copy called bug9", "#alerts")
    page.click("#alerts button")
    pupil.click("Save as test_game.py")
    pupil.click("Run the tests")
    pupil.sees("1 passed", "#output")

    pupil.click("New")
    pupil.name("bug1_tests")
    pupil.sees("test_bug1_tests.py", "#file")
    pupil.write(SPARE_PEG.replace("test_a", "a"))
    pupil.sees("must start with test_", "#mistake")
    pupil.click("Run the tests")
    pupil.sees("No tests ran", "#output")
    pupil.write(SPARE_PEG * 2)
    pupil.sees("has the same name", "#mistake")
    pupil.write(SPARE_PEG)
    pupil.click("Run the tests")
    pupil.sees("1 failed", "#output")
    pupil.look("laptop-test")
    assert page.locator("#editor").bounding_box()["height"] > 10 * 21
    assert page.evaluate(
        "[...lessons.querySelectorAll('pre')].every(it => it.scrollWidth <= it.clientWidth)"
    )

    page.locator("button.file", has_text="bug1/mastermind/engine/rules.py").first.click()
    pupil.write(firmware()["mastermind/engine/rules.py"])
    pupil.go_to("Test it")
    pupil.click("Run the tests")
    pupil.sees("1 passed", "#output")
    pupil.answer = "Zoë"
    handed_in = pupil.downloads("Hand in").read_bytes()
    assert handed_in == SPARE_PEG.encode()

    pupil.uploads("#class", {"Zoë.py": handed_in, "Sam.py": b"def test(:"})
    pupil.sees("Sam.py cannot be loaded", "#output")
    assert "Zoë.py,1,passes,caught," in pupil.downloads("Download results.csv").read_text()
    pupil.look("laptop-marks")

    pupil.write("def test_for_ever():\n    while True: pass")
    pupil.click("Run the tests")
    pupil.click("Stop")
    pupil.sees("Stopped", "#output")
    pupil.write(KIT + "kit.say('not bug1')", ADD_ON)
    pupil.sees("not bug1")
    expect(page.locator("#copy")).to_have_value("my-game")


def test_lesson_5_charts_a_codebreaker_and_other_commands_run(visit):
    pupil = visit("#codebreaker")
    pupil.click("Lessons")
    pupil.click("Save as player.py")
    pupil.click("Play every code")
    pupil.sees("player.py cracked all 64 codes in 250 guesses", "#output")
    pupil.sees("First code that fits", "#output")
    pupil.look("laptop-codebreaker")

    pupil.write("def next_guess(history):\n    return sum(range(10**15))")
    for command, words in {
        "run --firmware my-game --secret 3632 3 6 3 2 ok": "Well done",
        "hint": "1296",
        "review --plain 1122=1,0": "1122 256",
        "riddles --plain": "=",
        "puzzles": "Classic rules",
        "sheet": "needs the installed tools",
        "strategy --player player.py --timeout 0.2": "gave no answer within 0.2 s",
    }.items():
        pupil.page.fill("#command", f"mastermind {command}")
        pupil.page.click("#again")
        expect(pupil.page.locator("#output")).to_have_attribute("aria-busy", "false")
        assert words in " ".join(pupil.page.inner_text("#output").split())


def test_rank_a_class_from_a_zip_with_a_late_file_as_the_command_does(visit, tmp_path):
    players = dict.fromkeys(["<i>ada.py", "Zoë.py", "=1+1.py"], FIRST_THAT_FITS)
    players |= {"!vandal.py": VANDAL, "bob.py": b"1 / 0"}
    teacher = visit("#codebreaker")
    teacher.sees("next_guess", ".cm-content")
    teacher.page.fill("#rules", "3x4")
    teacher.drop({"7b.zip": zipped({f"7b/{name}": it for name, it in players.items()})})
    teacher.sees("Files in the class: 5", "#output")
    teacher.drop({"late.py": FIRST_THAT_FITS})
    teacher.sees(re.compile("late.py +250"), "#output")
    teacher.sees(re.compile("<i>ada.py +250"), "#output")
    teacher.sees("!vandal.py called exit()", "#output")
    expect(teacher.page.locator("#output div", has_text="Place")).to_be_in_viewport()
    table = teacher.downloads("Download results.csv").read_bytes()
    teacher.look("laptop-class")

    for name, content in (players | {"late.py": FIRST_THAT_FITS}).items():
        (tmp_path / name).write_bytes(content)
    csv = tmp_path / "results.csv"
    assert main(["tournament", str(tmp_path), "--rules", "3x4", "--csv", str(csv)]) == 0
    assert table == csv.read_bytes()

    teacher.drop({"bob.py": FIRST_THAT_FITS})
    teacher.sees(re.compile("bob.py +250"), "#output")
    assert teacher.questions == ["The class has another bob.py. Replace it with this one?"]
    for option, said in ("--minutes 0", "above 0"), ("--help", "usage:"):
        teacher.page.fill("#command", f"mastermind tournament class {option}")
        teacher.page.press("#command", "Enter")
        teacher.sees(said, "#output")
        expect(teacher.page.locator("#output")).to_have_attribute("aria-busy", "false")
        expect(teacher.page.get_by_text("Download results.csv")).to_have_count(0)
    chromium = teacher.page.context.new_cdp_session(teacher.page)
    folder = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "drop"):
        chromium.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 300, "data": folder})
    teacher.sees("is a folder", "#alerts")
