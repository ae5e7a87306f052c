"""Changing the game in Chromium."""

import json
import zipfile
from pathlib import Path

import pytest
from browser_kit import (  # noqa: F401
    ADD_ON,
    KIT,
    LISTENING,
    browser_fixture,
    server_fixture,
    visit_fixture,
)
from playwright.sync_api import expect

from mastermind_sim import Device
from mastermind_web.site import zipped

pytestmark = pytest.mark.browser

# All that Chromium's storage held after a lesson on the site of release 2.0.
STORE_2_0 = json.loads(Path(__file__).with_name("store-2.0.json").read_text("utf-8"))
WORK = "pocket-mastermind/work/"
SIREN = KIT + "import time\nwhile True:\n    kit.beep(777, 50)\n    time.sleep(0.1)"
BALL = f"""{KIT}x = 0
def paint(pixels):
    global x
    x = (x + 1) % 128
    pixels.fill(0)
    pixels.ellipse(x, 32, 6, 6, 1, True)
def on_start():
    kit.draw(paint, every_ms=33)"""
PARTS = f"""{KIT}from machine import ADC, Pin
dial, key = ADC(26), Pin(20, Pin.IN, Pin.PULL_UP)
dial.read_u16()
key.irq(lambda _: print("dial", dial.read_u16() > 60000), Pin.IRQ_FALLING)
def on_start():
    kit.beep(501, 400)
    kit.beep(502, 400)"""
SEES_30_PICTURES = "(window.seen ??= new Set()).add(pixels.toDataURL()).size > 30"
WATCH_THE_NOTICE = """() => {
  new MutationObserver(() => (window.told ||= notice.textContent))
    .observe(notice, { childList: true });
}"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""


def test_edits_run_and_mistakes_and_endless_loops_are_shown_at_their_line(visit):
    maker = visit("#change", script=LISTENING)
    page = maker.page
    maker.sees("on_win", ".cm-content")
    expect(page.locator("#running")).to_be_in_viewport(ratio=1)
    maker.look("laptop-change")
    maker.write(KIT + "print('<img src=x>')\nkit.say('Hi Zoë')")
    maker.sees("Hi Zoë")
    maker.sees("<img src=x>", "#printed")

    maker.write(KIT + "def on_start(:")
    maker.sees(f"{ADD_ON}, line 2:", "#mistake")
    maker.write(KIT + "import time\ndef on_guess(*_):\n    time.sleep(1); kit.show(1 / 0)")
    expect(page.locator("#mistake")).to_be_hidden()
    maker.type("1 1 2 2 Enter")
    page.wait_for_function("!thinking.hidden")  # at every frame, since it shows only briefly
    maker.sees("Thinking", "#thinking")
    maker.sees("line 4: ZeroDivisionError", "#mistake")
    maker.sees("kit.show(1 / 0)", ".cm-line:has(.cm-lintRange-error)")
    maker.look("laptop-mistake")

    maker.write("while True: pass")
    maker.sees("line 1: EndlessLoop", "#mistake")

    # None of these is waited for, so none gets as far as an error of its own.
    maker.write(SIREN)
    page.wait_for_function("heard.includes(777)")
    page.evaluate(WATCH_THE_NOTICE)
    for endless in "while 1: pass", "while 2: pass", "sum(range(10**15))":
        maker.write(endless)
        page.wait_for_timeout(700)
        page.evaluate("heard.length = 0")
    maker.write(KIT + "kit.say('alive')")
    maker.sees("alive")
    assert page.evaluate("[window.told || '', heard]") == ["", []]

    maker.click("Reset")
    maker.sees("on_win", ".cm-content")
    maker.click("Examples")
    maker.click("Save as addons/lives.py")
    maker.sees("♥♥♥")
    maker.type("1 1 1 1 Enter")
    maker.sees("Guess 1: 1, 1, 1, 1.", "#in-words")
    assert page.text_content("#screen").count("♥") == 2
    maker.click("Recipes")
    maker.click("Save as addons/lights.py")
    maker.sees("GP22", "#extras")
    expect(page.locator("#mistake")).to_be_hidden()
    maker.look("laptop-recipes")

    maker.write(PARTS)
    page.wait_for_function("heard.includes(501) && heard.includes(502)")
    page.locator("#extras input").fill("1")
    page.click("#extras button")
    maker.sees("dial True", "#printed")

    maker.write(BALL)
    maker.sees("A picture.", "#in-words")
    page.wait_for_function(SEES_30_PICTURES)


def test_new_files_work_where_they_are_put_and_a_mode_stays_on_the_code_shown(visit):
    maker = visit("#change")
    page = maker.page
    for typed, kind, file in [
        ("addons/title.py", "A test", "my-game/addons/title.py"),
        ("Zoé 2.PY", "An add-on", "my-game/addons/Zoé_2.py"),
        ("sudden", "A mode", "my-game/mastermind/modes/sudden.py"),
    ]:
        maker.click("New")
        maker.name(typed, kind)
        maker.sees(file, "#file")
    maker.sees("Sudden")
    maker.type("1 1 1 1 Enter")
    maker.sees("Mix it up", "#in-words")

    text = maker.stored()[WORK + file]
    maker.write(text + "half_typ")
    maker.sees("NameError", "#mistake")
    maker.write(KIT, ADD_ON)
    maker.write(text.replace("Sudden", "Mended"), file)
    maker.sees("Mended")
    page.fill("#secret", "1234")
    maker.click("Restart")
    maker.type("1 2 3 5 Enter")
    maker.sees("Guess 1: 1, 2, 3, 5. 3 right row", "#in-words")
    maker.click("Restart")
    maker.sees("Guess 1 so far", "#in-words")
    maker.sees("Mended")
    maker.type("1 2 3 4 Enter")
    maker.sees("Well done")  # from each of the two new add-ons
    maker.type("Enter Enter")
    page.wait_for_timeout(1100)  # an OK that comes straight after a win is taken for a slip
    maker.type("Enter")
    expect(page.locator("#secret")).not_to_have_value("1234")
    maker.type(" ".join(page.input_value("#secret")))
    maker.sees(f"Guess 1 so far: {', '.join(page.input_value('#secret'))}.", "#in-words")

    maker.open(file)
    maker.click("Rename")
    page.fill("#name", "SOLO")
    maker.sees("There is a my-game/mastermind/modes/solo.py already", "#place")
    maker.look("laptop-naming")
    maker.name("calm")
    maker.sees("modes/calm.py", "#file")
    maker.drop({"hello (1).py": b"\xef\xbb\xbf" + KIT.encode() + b"kit.say('Dropped')\r\n"})
    maker.name()
    maker.sees("my-game/addons/hello_1.py", "#file")
    maker.sees("Dropped")
    maker.drop({"hello.py": KIT.encode("utf-16")})
    maker.sees("Save it as UTF-8", "#alerts")

    page.click("#file")
    page.fill("#search", "")
    maker.look("laptop-files")
    assert page.locator("#listed button:visible").count() == 7
    page.fill("#search", "mix IT up")
    page.get_by_role("button", name="calm.py, line").click()
    maker.sees("Mix it up", ".cm-activeLine")
    page.click("#file")
    with zipfile.ZipFile(maker.downloads("Put everything back")) as backup:
        assert "my-game/addons/Zoé_2.py" in backup.namelist()
    maker.sees("Solo")
    assert not [name for name in maker.stored() if name.startswith(WORK)]

    maker.drop({"br.po": b'msgid ""\nmsgstr "Language: br\\n"\n\nmsgid "Solo"\nmsgstr "Unan"\n'})
    maker.name()
    maker.read("3-change-it")
    maker.run("--secret 3632", "--language br")
    maker.sees("Unan")


def test_work_outlasts_a_reload_and_a_second_tab_and_goes_out_and_in_as_a_zip(visit, tmp_path):
    maker = visit("#change")
    maker.write(KIT + "kit.say('one')\n# ")
    maker.sees("one")
    other = visit("#change", beside=maker)
    other.sees("one")
    other.write(KIT + "kit.say('two')\n# ")
    maker.sees("two")
    other.page.close()
    maker.page.wait_for_timeout(500)  # so that the next edit is undone by itself
    maker.page.keyboard.type("here")
    maker.sees("# here", ".cm-content")
    maker.page.keyboard.press("Control+z")
    expect(maker.page.locator(".cm-content")).not_to_contain_text("here")
    maker.sees("two", ".cm-content")

    taken = maker.downloads("Download zip").rename(tmp_path / "my-game.zip")
    with Device(firmware=taken) as device:
        assert "two" in device.screen

    maker.write(KIT + "kit.say('three')")
    for name, content, words in [
        ("notes.zip", b"not a zip", "notes.zip is damaged"),
        ("up.zip", zipped({"../up.py": b""}), "leads out of it"),
        ("huge.zip", zipped({"zeros": bytes(10_000_000)}), "far more than a board can"),
    ]:
        maker.uploads("#upload", {name: content})
        maker.sees(words, "#alerts")
    maker.sees("three")
    maker.uploads("#upload", {"mine.zip": taken.read_bytes()})
    maker.sees("two")
    assert maker.questions == [f"Replace your changes to {ADD_ON}?"]

    maker.page.evaluate(FILL_STORAGE)
    maker.write(KIT + "kit.say('four')  # and this does not fit")
    maker.sees("storage is full", "#alerts")
    with zipfile.ZipFile(maker.downloads("Download zip")) as rescued:
        assert b"four" in rescued.read(ADD_ON)
    maker.page.evaluate("localStorage.removeItem('filler')")
    maker.write(KIT + "kit.say('five')")
    maker.sees("five")
    maker.reload()
    maker.sees("five")


def test_work_from_release_2_0_opens_whole_from_storage_and_from_its_zip(visit):
    def has_all_its_work(pupil):
        pupil.sees("my-game/mastermind/modes/__init__.py", "#alerts")
        pupil.sees("Zoë")
        expect(pupil.page.locator("#mistake")).to_be_hidden()
        now = {name: it for name, it in pupil.stored().items() if name.startswith(WORK)}
        assert sorted(now.values()) == sorted(work.values())
        assert now.keys() - work.keys() == {
            f"{WORK}kept/my-game-mastermind-{name}.py"
            for name in ("modes-__init__", "ui-rule_words")
        }

    work = {name: it for name, it in STORE_2_0.items() if name.startswith(WORK)}
    pupil = visit(stored=STORE_2_0)
    pupil.sees("Guess 2: 5, 5, 6, 6.", "#in-words")
    pupil.go_to("Change it")
    has_all_its_work(pupil)
    pupil.sees("Guess 1: 1, 1, 2, 3.", "#in-words")
    pupil.look("laptop-from-2.0")

    pupil = visit("#change")
    pupil.uploads("#upload", {"my-game.zip": Path(__file__).with_name("work-2.0.zip").read_bytes()})
    has_all_its_work(pupil)
