import pytest
from install_rig import (
    REWIRED,
    TINY,
    command_line,  # noqa: F401
    installed,
    read_files,
    refused,
    write_files,
)

from mastermind_sim.firmware import Firmware


@pytest.fixture
def mine(tmp_path):
    return write_files(tmp_path / "mine", TINY)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_build_precompiles_all_but_the_launcher_and_the_wiring(mastermind, out):
    assert mastermind("build", out).status == 0
    built = read_files(out)
    assert built == installed()
    assert {name for name in built if name.endswith(".py")} == {"main.py", "config.py"}
    assert built["mastermind/engine/rules.mpy"].startswith(b"M\x06")


def test_switching_between_source_and_precompiled_leaves_only_the_new_form(mastermind, mine, out):
    for options in ([], ["--source"], []):
        assert mastermind("build", out, "--firmware", mine, *options).status == 0
        assert read_files(out) == installed(mine, source=bool(options))


def test_a_rebuild_removes_our_stale_files_and_none_of_the_users(mastermind, mine, out):
    write_files(mine, {"mastermind/old/gone.py": b"A = 1", "mastermind/edited.py": b"B = 1"})
    mastermind("build", out, "--firmware", mine, "--source")
    theirs = {"notes.txt": b"hi", "mastermind/extra.py": b"C = 1", "mastermind/edited.py": b"B = 2"}
    write_files(out, theirs | {"config.py": REWIRED})
    (mine / "mastermind/old/gone.py").unlink()
    (mine / "mastermind/edited.py").unlink()

    result = mastermind("build", out, "--firmware", mine)

    assert read_files(out) == installed(mine) | theirs | {"config.py": REWIRED}
    assert not (out / "mastermind/old").exists()
    assert "Kept the folder's own config.py" in result.out


@pytest.mark.parametrize("name", ["main.py", "config.py", "mastermind/app.py", "config/wifi.txt"])
def test_build_changes_nothing_when_a_users_file_is_in_the_way(mastermind, mine, out, name):
    write_files(out, {name: b"my work"})
    assert refused(mastermind("build", out, "--firmware", mine), f"your {name}")
    assert read_files(out) == {name: b"my work"}


@pytest.mark.parametrize("inside", [".", "mastermind", "mastermind/ui/out"])
def test_build_stays_out_of_the_source_it_reads(mastermind, mine, inside):
    assert refused(mastermind("build", mine / inside, "--firmware", mine, "--source"), "source")
    assert read_files(mine) == TINY


def test_a_syntax_error_is_named_before_anything_is_written(mastermind, mine, out):
    write_files(mine, {"mastermind/app.py": b"A = 1\ndef (:\n"})
    assert refused(mastermind("build", out, "--firmware", mine), "app.py, line 2")
    assert not out.exists()


@pytest.mark.parametrize("command", ["build", "copy"])
def test_a_file_is_not_a_folder(mastermind, out, command):
    out.write_text("mine")
    assert refused(mastermind(command, out), "is a file")


def test_a_copy_is_the_whole_firmware_and_is_safe_from_build(mastermind, out):
    assert f"--firmware {out}" in mastermind("copy", out).out
    copied = read_files(out)
    assert copied == {name: path.read_bytes() for name, path in Firmware().paths().items()}
    assert Firmware(out).files() == Firmware().files()
    assert refused(mastermind("build", out), "would replace your")
    assert read_files(out) == copied


@pytest.mark.parametrize("words", ["copy bug1", "copy .", "bugs"])
def test_a_copy_that_is_cut_short_leaves_nothing(mastermind, out, monkeypatch, words):
    def ctrl_c_at_the_rules(source, target):
        if target.name == "rules.py":
            raise KeyboardInterrupt
        target.write_bytes(source.read_bytes())

    out.mkdir()
    monkeypatch.chdir(out)
    with monkeypatch.context() as patch:
        patch.setattr("shutil.copyfile", ctrl_c_at_the_rules)
        assert mastermind(*words.split()).status == 130
    assert not any(out.iterdir())
    assert mastermind(*words.split()).status == 0


def test_copy_never_overwrites(mastermind, mine):
    assert refused(mastermind("copy", mine), "already has config.py, main.py and mastermind")
    assert read_files(mine) == TINY


def test_no_imported_file_is_small_enough_to_sit_in_its_folders_list():
    small = [name for name, content in Firmware().files().items() if len(content) <= 512]
    assert small == ["addons/README.txt"]
