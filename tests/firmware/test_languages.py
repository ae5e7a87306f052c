"""The translations: how they are read, chosen, added and printed. test_screens.py shows them."""

import io
import random
import re
from pathlib import Path
from unittest.mock import patch

import pypdfium2
import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from hypothesis import given
from hypothesis import strategies as st
from playing import guess, records

from mastermind.engine.rules import BEGINNER, CLASSIC
from mastermind.languages import catalogue as on_device
from mastermind_sim.device import KEYS
from mastermind_sim.firmware import Firmware, catalogue
from mastermind_tools.cli import main
from mastermind_tools.proofreading import WRONG_BLANKS
from mastermind_tools.translation import template, used

LANGUAGES = Firmware().languages()
TEMPLATE = Firmware().package / "languages" / "template.pot"
each_language = pytest.mark.parametrize("code", LANGUAGES)


@pytest.fixture(scope="module")
def sentences():
    return template(Firmware())


@pytest.fixture
def mastermind(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(words, status=0):
        assert main(words.split()) == status
        return "".join(capsys.readouterr())

    return call


def test_the_files_have_todays_sentences(sentences):
    for path in (*LANGUAGES.values(), TEMPLATE):
        listed = [message.id for message in catalogue.read(path)]
        assert listed == [it.id for it in sentences], "Run: python -m mastermind_tools.translation"


@each_language
def test_every_sentence_is_translated(sentences, code):
    given = catalogue.translations(LANGUAGES[code])
    assert given.keys() == {message.id for message in sentences if message.id}
    assert "model-translated" in LANGUAGES[code].read_text("utf-8").splitlines()[0]


@each_language
def test_a_guess_that_is_set_beside_a_code_lines_up_with_it(code):
    given = catalogue.translations(LANGUAGES[code])
    tables = [words for english, words in given.items() if "Guess  {guess}" in english]
    assert tables
    for table in tables:
        assert len({line.index("{") for line in table.splitlines() if "{" in line}) == 1, table


def on_a_device(folder, content):
    (folder / "xx.po").write_bytes(content)
    (folder / "xx.bin").write_bytes(catalogue.compiled(folder / "xx.po"))
    with patch.object(on_device, "FOLDER", f"{folder}/"):
        return on_device.Catalogue("xx")


words = st.text('ab é●"\n', min_size=1, max_size=90)


@given(st.dictionaries(words, words, max_size=30), st.sampled_from([0, 30, 76]), st.booleans())
def test_a_file_may_be_laid_out_as_any_editor_likes(tmp_path_factory, table, width, windows):
    catalog, written = Catalog(), io.BytesIO()
    for english, translation in table.items():
        catalog.add(english, translation, user_comments=["Check this"])
    write_po(written, catalog, width=width)
    content = written.getvalue().replace(b"\n", b"\r\n" if windows else b"\n")
    compiled = on_a_device(tmp_path_factory.mktemp("po"), content)
    assert {english: compiled.get(english) for english in table} == table
    assert compiled.get("Not there") == compiled.get("") == ""


def test_a_file_is_read_as_gettext_reads_it(tmp_path):
    first = b'msgid "Yes"\nmsgstr "Ja"\n\n#, fuzzy\nmsgid "No"\nmsgstr "Misschien"\n\n'
    compiled = on_a_device(tmp_path, first + b'#~| msgid "Old"\n#~ msgid "Gone"\n#~ msgstr "Weg"\n')
    assert [compiled.get(it) for it in ("Yes", "No", "Gone")] == ["Ja", "", ""]


@pytest.mark.parametrize("mode", ["solo", "practice", "match", "master", "crack_mine", "riddle"])
def test_the_keys_do_the_same_in_every_language(make_device, mode):
    dice = random.Random(mode)
    rules = CLASSIC if mode == "riddle" else dice.choice([CLASSIC, BEGINNER])
    devices = [make_device(mode=mode, rules=rules, language=code) for code in ("en", *LANGUAGES)]
    for _ in range(50):
        pegs = " ".join(dice.choices("1234", k=rules.rows)) + " ok"
        for key in dice.choice([pegs, "ok", "ok", "menu 1", dice.choice(KEYS)]).split():
            if devices[0].screen[0].startswith("Setup"):
                key = "menu"
            for device in devices:
                device.press(key)
            screens = [device.screen for device in devices]
            shapes = {(screen.rows, "▼" in screen, "…" in screen) for screen in screens}
            assert len(shapes) == 1, "\n\n".join(map(str, screens))
    assert len({str(device.saved.game.lines) for device in devices}) == 1


def test_the_option_keeps_the_saved_game_and_its_records(make_device, tmp_path):
    with make_device(data=tmp_path, language="FR") as device:
        guess(device, "1122")
    with make_device(data=tmp_path, language="es_MX") as device:
        assert device.screen.line(1)[0] == "1122"
        device.choose("New game", "Yes")
        assert records(device).lost == 1


def test_the_option_never_overwrites_a_damaged_save(make_device, tmp_path):
    (tmp_path / "game").write_text("mine")
    make_device(data=tmp_path, language="de")
    assert (tmp_path / "aside1").read_text() == "mine"


def test_an_unknown_language_is_refused_by_name(mastermind):
    for command in ("run", "sheet -o s.pdf", "riddles -o r.pdf"):
        assert "Use one of en, de, es, fr." in mastermind(f"{command} --language nl", status=1)


def add_dutch(mastermind, translations):
    mastermind("copy mine")
    text = TEMPLATE.read_text("utf-8")
    for english, dutch in translations.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{dutch}"')
    path = Path("mine/mastermind/languages/nl.po")
    path.write_text(text, "utf-8-sig", newline="\r\n")
    return path


def test_a_teacher_adds_a_language_and_build_says_what_is_left_to_do(mastermind, make_device):
    faulty = {
        "Won in {guesses}!": "Gewonnen in {beurten}!",
        "Setup": "Instellingen en zo",
        "Nothing to undo.": "Er is helemaal niets. " * 8,
        "Hint": "Wskazówkę",
        "Example": "Przykład",
    }
    path = add_dutch(mastermind, {"English": "Nederlands", "MENU: help": "MENU: hulp", **faulty})

    device = make_device(firmware="mine", secret="3632")
    device.choose("Setup", "Language", "Nederlands")
    device.press("menu")
    assert "MENU: hulp" in device.screen
    guess(device, "3632")
    assert "Won in 1!" in device.screen
    path.rename("elsewhere.po")
    device.cycle()
    assert "Won in 1!" in device.screen
    Path("elsewhere.po").rename(path)

    notes = mastermind("build out --firmware mine")
    assert re.search(r"nl.po has \d+ sentences missing", notes) and WRONG_BLANKS in notes
    lines = path.read_text("utf-8").splitlines()
    named = re.findall(r'line (\d+): "(.*)"', notes.partition(" more\n")[2])
    assert {dutch for _, dutch in named} == set(faulty.values())
    assert all(dutch in lines[int(number)] for number, dutch in named)
    assert Path("out/mastermind/languages/nl.bin").is_file()
    assert "needs 'ł'" in mastermind("sheet -o s.pdf --firmware mine --language nl", 1).lower()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"Nederlands"', b"Nederlands", "Line {line} of"),
        (b'"Nederlands"', b'"Nederlands', "Line {line} of"),
        (b'"Nederlands"', b'"Neder"lands"', "Line {line} of"),
        (b"Nederlands", b"Belgi\xeb", "not in UTF-8"),
    ],
)
def test_a_mistyped_file_is_named(mastermind, old, new, message):
    path = add_dutch(mastermind, {"English": "Nederlands"})
    message = message.format(line=path.read_bytes().partition(old)[0].count(b"\n") + 1)
    path.write_bytes(path.read_bytes().replace(old, new))
    assert message in mastermind("build out --firmware mine", status=1)
    assert message in mastermind("run --firmware mine --language nl", status=1)


@each_language
def test_the_sheet_and_the_worksheets_are_translated_and_say_by_whom(mastermind, sentences, code):
    printed, given = "", catalogue.translations(LANGUAGES[code])
    for command in ("sheet", "sheet --rules 5x5-no-repeats", "riddles"):
        mastermind(f"{command} -o out.pdf --force --language {code}")
        pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("out.pdf")]
        assert all(given["translator-credits"] in page for page in pages)
        printed += " ".join(" ".join(pages).split()).casefold()
    for english in used(sentences, on_paper=True):
        for part in re.split(r"\{\w+\}", given[english]):
            assert " ".join(part.replace("**", "").split()).casefold() in printed
