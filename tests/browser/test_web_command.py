"""`mastermind web`, and the parts of the browser version that need no browser."""

import io
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.rules import CLASSIC, EXPERT
from mastermind_sim import Device
from mastermind_sim.errors import Problem
from mastermind_sim.firmware.zipped import read_zip, top_of_copy
from mastermind_tools.cli import main
from mastermind_tools.commands import web
from mastermind_web import material, site
from mastermind_web.originals import bytes_of, text_of
from mastermind_web.server import Server
from mastermind_web.words import LANGUAGES, spoken, words_for


def zip_of(*names):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name in names:
            archive.writestr(name, "")
    return made


def test_the_site_replaces_only_its_own_files(tmp_path, monkeypatch, capsys):
    def write(files, *more):
        monkeypatch.setattr(web, "build", lambda: files)
        return main(["web", "-o", str(tmp_path), *more])

    (tmp_path / "notes.txt").write_text("mine")
    assert write({"index.html": b"one", "v1/old.js": b"old"}) == 0
    assert write({"index.html": b"two"}) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "notes.txt", web.WRITTEN}

    (tmp_path / "index.html").write_text("my own page")
    assert write({"index.html": b"three"}) == 1
    assert "would replace your index.html" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "my own page"
    assert write({"index.html": b"three"}, "--force") == 0


def test_without_npm_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(site, "cache", lambda: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["web"]) == 1
    assert "needs npm, which is not installed" in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(monkeypatch, capsys):
    monkeypatch.setattr(web, "build", dict)
    with Server({}) as first:
        assert main(["web", "--port", str(first.server_port)]) == 1
    assert "is not free" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["../a.py", "/a.py", "a/../../b.py", "..\\a.py", "C:/a.py"])
def test_a_zip_cannot_lead_outside(name):
    with pytest.raises(Problem, match="leads out"):
        read_zip(zip_of(name), "x.zip")


@pytest.mark.parametrize("top", ["", "mine/", "work/my-game/"])
def test_a_copy_is_found_however_it_was_zipped(top):
    names = f"{top}main.py", f"{top}mastermind/__init__.py"
    files = read_zip(zip_of(*names, "__MACOSX/main.py", f"{top}.DS_Store"), "x.zip")
    assert (tuple(files), top_of_copy(files, "x.zip")) == (names, top)


@given(st.integers(0, 200), st.binary(max_size=4))
def test_a_damaged_zip_gets_a_sentence(at, junk):
    whole = zip_of("notes.py", "config.py").getvalue()
    with pytest.raises(Problem):
        top_of_copy(read_zip(io.BytesIO(whole[:at] + junk + whole[at + 2 :]), "x.zip"), "x.zip")


@given(st.binary())
def test_any_file_can_be_held_as_text(content):
    assert bytes_of(text_of(content)) == content


def test_pages_have_the_browsers_words_and_hide_their_answers():
    pages = {path.stem: material.page(path, [])["html"] for path in material.PAGES}
    for name, html in pages.items():
        assert ("<details><summary>Answers</summary>" in html) == name[0].isdigit()
        assert "!--" not in html
        if name != "README":
            assert not re.search(r"mastermind (copy|bugs|build)|--pico|\b[Tt]he window", html), name


def test_each_example_is_offered_by_its_docstring(tmp_path):
    (tmp_path / "bouncing_ball.py").write_text('"""A ball to bounce."""\nx = 1\n')
    page = material.examples(tmp_path)
    assert "## Bouncing ball\n\nA ball to bounce. Save as `addons/bouncing_ball.py`:" in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_words_are_whole_and_true_of_the_board(language):
    def blanks(words):
        return {name: sorted(re.findall("{.*?}", it)) for name, it in words.items()}

    assert blanks(LANGUAGES[language]) == blanks(LANGUAGES["en"])
    assert re.findall("[0-9✓]", words_for(language, CLASSIC, False)["rule"]) == list("4160")
    assert re.findall("[0-9✓]", words_for(language, CLASSIC, True)["rule"]) == list("416✓")
    assert re.findall("[0-9✓]", words_for(language, EXPERT, False)["rule"]) == list("518")


def test_a_screen_reader_hears_guesses_and_not_lines():
    with Device(secret="3632") as device:
        device.press("3 5 2 6 ok 1 2")
        assert spoken(device.screen, LANGUAGES["en"])[:2] == [
            "Guess 1: 3, 5, 2, 6. 1 right row, 2 wrong row.",
            "Guess 2 so far: 1, 2, empty, empty.",
        ]
        device.choose("Setup", "Looks")
        device.press("2 menu menu menu")  # key pegs as ticks
        assert "✓" in device.screen
        assert "1 right row, 2 wrong row" in spoken(device.screen, LANGUAGES["en"])[0]
        device.press("3 4 ok 3 6 3 2 ok")
        assert "Code: 3, 6, 3, 2." in spoken(device.screen, LANGUAGES["en"])
        assert "Won" in spoken(device.screen, LANGUAGES["en"])[-1]
        device.press("menu")
        assert spoken(device.screen, LANGUAGES["en"]) == [device.screen.words]
