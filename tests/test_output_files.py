"""A command replaces only its own earlier output, unless given --force."""

import io
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pypdfium2
import pytest
from fpdf import FPDF
from PIL import Image

from mastermind_sim.errors import Problem
from mastermind_sim.uf2 import RP2040, Uf2
from mastermind_tools.cli import main
from mastermind_tools.output import Output

WRITERS = {
    "out.pdf": "sheet -o out.pdf",
    "out.png": "run --png out.png",
    "out.uf2": "image --runtime runtime.uf2 -o out.uf2",
}


def uf2_of(program):
    uf2 = Uf2(RP2040)
    uf2.put(0x10000000, program)
    return uf2.encode()


def someone_elses(name):
    if name.endswith(".png"):
        file = io.BytesIO()
        Image.new("P", (544, 288)).save(file, "PNG")
        return file.getvalue()
    return bytes(FPDF().output()) if name.endswith(".pdf") else uf2_of(b"a robot")


def make_huge(name):
    with Path(name).open("wb") as file:
        file.truncate(3_000_000_000)


@pytest.fixture(autouse=True)
def mastermind(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("runtime.uf2").write_bytes(uf2_of(b"Pi Pico with"))
    return lambda words: (main(words.split()), capsys.readouterr().err)


@pytest.mark.parametrize(("name", "command"), WRITERS.items())
def test_another_file_needs_force_and_our_own_does_not(mastermind, name, command):
    for theirs in (b"1 1 2 2 ok", someone_elses(name)):
        Path(name).write_bytes(theirs)
        status, said = mastermind(command)
        assert status == 1 and name in said and "--force" in said
        assert Path(name).read_bytes() == theirs
    assert mastermind(f"{command} --force") == (0, "")
    assert Path(name).read_bytes() != theirs
    assert mastermind(command) == (0, "")
    assert {path.name for path in Path().iterdir()} == {name, "runtime.uf2"}


def test_a_picture_of_another_screen_is_still_ours(mastermind):
    mastermind("run --png out.png")
    before = Path("out.png").read_bytes()
    assert mastermind("run --png out.png 1 2 3") == (0, "")
    assert Path("out.png").read_bytes() != before


def test_a_sheet_that_a_viewer_has_saved_is_the_users(mastermind):
    mastermind("sheet -o first.pdf")
    pypdfium2.PdfDocument("first.pdf").save("out.pdf", flags=1)  # incremental, as notes are saved
    assert mastermind("sheet -o out.pdf")[0] == 1


def test_a_backup_of_a_whole_board_is_not_an_image(mastermind):
    Path("out.uf2").write_bytes(uf2_of(b"mastermind .manifest saves".ljust(9000)))
    assert mastermind(WRITERS["out.uf2"])[0] == 1


def test_force_does_not_replace_the_runtime(mastermind):
    assert "runtime itself" in mastermind("image --runtime runtime.uf2 -o runtime.uf2 --force")[1]


@pytest.mark.parametrize("name", ["thesis", "thesis.progress"])
def test_book_refuses_before_it_searches(mastermind, name):
    Path(name).write_text("my work")
    assert f"{name} already exists" in mastermind("book -o thesis")[1]
    assert Path(name).read_text() == "my work"


@pytest.mark.parametrize(
    ("name", "command"), [*WRITERS.items(), ("runtime.uf2", WRITERS["out.uf2"])]
)
def test_a_huge_file_is_refused_unread(mastermind, name, command):
    make_huge(name)
    status, said = mastermind(command)
    Path(name).unlink()
    assert status == 1 and ("already exists" in said or "larger than" in said)


def test_a_failed_write_leaves_the_old_file_and_no_litter(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    Path("out").write_text("old")
    monkeypatch.setattr(Path, "replace", full)
    with pytest.raises(Problem, match="No space left"):
        Output(Path("out"), bool, force=False).write(b"new")
    assert Path("out").read_text() == "old"
    assert sorted(os.listdir()) == ["out", "runtime.uf2"]  # noqa: PTH208


def test_a_file_that_appears_during_the_work_is_kept():
    output = Output(Path("out"), lambda content: False, force=False)
    Path("out").write_text("mine")
    with pytest.raises(Problem, match="already exists"):
        output.write(b"new")


@pytest.mark.parametrize(
    "words", ["run --script a --script b", "sheet -o a.pdf -o b.pdf", "run --secret 1 --secret 2"]
)
def test_no_option_is_dropped_for_a_later_one(mastermind, words):
    assert "is given twice" in mastermind(words)[1]


def test_a_new_file_that_cannot_be_finished_is_not_left_in_the_way(tmp_path):
    resource = pytest.importorskip("resource")
    words = [sys.executable, "-m", "mastermind_tools", "sheet", "-o", tmp_path / "full.pdf"]
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1000, 1000))
    done = subprocess.run(words, preexec_fn=limit, capture_output=True, text=True)
    assert "Cannot write" in done.stderr and not (tmp_path / "full.pdf").exists()
