"""All that a maker adds to a copy is installed, and nothing of anyone else's is touched."""

import pytest
from install_rig import (
    CONFIG,
    TINY,
    command_line,  # noqa: F401
    files_on,
    installed,
    make_uf2,
    over_usb,
    plugged_in,
    prints,
    read_files,
    refused,
    write_files,
)

from mastermind_sim import disk
from mastermind_sim.firmware import Firmware
from mastermind_sim.storage import saved_as
from mastermind_sim.uf2 import Uf2
from mastermind_tools.commands.image import MODELS
from mastermind_tools.install.manifest import MANIFEST, encode, entries

ADDED = {
    "mystuff.py": b"TITLE = 'my own title'\n",
    "addons/lamp.py": b"def on_win(guesses): pass\n",
    "lib/größe 1.json": b"{}",
    "notes": b"hello",
}
USES_IT = {"mastermind/ui/words.py": b"from mystuff import TITLE\n"}
UNRELATED = {"lib/robot.py": b"A = 1", "addons/theirs.py": b"B = 1", "notes.py": b"C = 1"}
LEFT_OUT = [
    *["main.py~", "#main.py#", "main.py.bak", ".git/HEAD", ".pytest_cache/v", "Thumbs.db"],
    *["tests/__pycache__/t.pyc", "env/pyvenv.cfg", "env/lib/x.py", "game.uf2", "mastermind-1.png"],
    *["saves/game", "data/lock", "data/game", "mastermind/drivers/font.txt"],
]


@pytest.fixture
def mine(tmp_path):
    return write_files(tmp_path / "mine", TINY | ADDED | USES_IT)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_added_files_are_installed_and_litter_is_not(mine):
    before = Firmware(mine).files()
    assert ADDED.items() <= before.items()
    write_files(mine, dict.fromkeys(LEFT_OUT, b"?"))
    (mine / "lib/loop").symlink_to(mine)
    assert Firmware(mine).files() == before


def test_a_build_inside_the_copy_is_not_built_again(mastermind, mine):
    expected = installed(mine)
    for _ in range(2):
        assert mastermind("build", mine / "out", "--firmware", mine).status == 0
        assert read_files(mine / "out") == expected
    assert refused(mastermind("build", mine / "addons", "--firmware", mine), "source")


def test_a_rebuild_takes_away_only_what_the_maker_took_away(mastermind, mine, out):
    write_files(out, UNRELATED)
    (out / "lib/empty").mkdir()
    assert mastermind("build", out, "--firmware", mine).status == 0
    assert read_files(out) == installed(mine) | UNRELATED
    for name in [*(mine / name for name in ADDED), out / "lib/robot.py"]:
        name.unlink()
    assert mastermind("build", out, "--firmware", mine).status == 0
    assert read_files(out).keys() == {*installed(mine), "addons/theirs.py", "notes.py"}
    assert (out / "lib/empty").is_dir()


def test_a_manifest_cannot_reach_outside_its_folder(mastermind, mine, out, tmp_path):
    write_files(out, {"../essay": b"mine", MANIFEST: encode(entries({"../essay": b"mine"}))})
    assert mastermind("build", out, "--firmware", mine).status == 0
    assert (tmp_path / "essay").exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [("out/mastermind/film", ""), ("out/main.py", "your main.py"), ("mine/film", "is film")],
)
def test_a_huge_file_is_never_read(mastermind, mine, out, tmp_path, name, said):
    huge = write_files(tmp_path, {name: b""}) / name
    with huge.open("wb") as file:
        file.truncate(30_000_000_000)
    result = mastermind("build", out, "--firmware", mine)
    huge.unlink()
    assert refused(result, said) if said else result.status == 0


def test_an_image_holds_them(mastermind, mine, tmp_path):
    write_files(tmp_path, {"runtime.uf2": make_uf2(b"Pi Pico with")})
    options = ["--runtime", tmp_path / "runtime.uf2", "--firmware", mine]
    assert mastermind("image", "-o", tmp_path / "game.uf2", *options).status == 0
    pages, pico = Uf2.decode((tmp_path / "game.uf2").read_bytes()).pages, MODELS["pico"]
    addresses = range(pico.disk_start, pico.disk_start + pico.disk_blocks * disk.BLOCK_SIZE, 256)
    flash = b"".join(pages.get(address, b"\xff" * 256) for address in addresses)
    assert ADDED.items() <= disk.unpack(bytearray(flash)).items()


def test_a_folder_that_would_hide_a_module_is_named(mastermind, mine, out):
    write_files(mine, {"mystuff/tune.txt": b"CDE"})
    assert refused(mastermind("build", out, "--firmware", mine), "in place of mystuff.py")


@pytest.mark.parametrize("command", ["build", "image -o", "flash --port"])
@pytest.mark.parametrize(
    ("line", "said"), [("OK_KEY = 4", "GP4"), ("OK_KEY = none", "config.py line")]
)
def test_a_mistake_in_config_is_named_first(mastermind, tmp_path, out, command, line, said):
    mastermind("copy", tmp_path / "copy")
    write_files(tmp_path / "copy", {"config.py": CONFIG + line.encode()})
    result = mastermind(*command.split(), out, "--firmware", tmp_path / "copy")
    assert refused(result, "mistake in config.py", said)
    assert not out.exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("addons/title.v2.py", "Rename it title.py"),
        ("addons/tune.py.txt", "Rename it tune.py"),
        ("addons/tune", "Rename it tune.py"),
        ("mastermind/modes/Mine.PY", "Rename it Mine.py"),
        ("time.py", "time.py in place of MicroPython's own"),
    ],
)
def test_a_file_that_the_game_could_not_load_is_named(mastermind, mine, out, name, said):
    write_files(mine, {name: b"def on_win(guesses): pass"})
    assert refused(mastermind("build", out, "--firmware", mine), name, said)


def test_any_folder_with_a_main_py_is_built(mastermind, tmp_path, out):
    robot = {"main.py": b"import config", "config.py": b"KEY = 'secret'", "random.py": b""}
    assert mastermind("build", out, "--firmware", write_files(tmp_path / "r", robot)).status == 0
    assert read_files(out).items() > robot.items()
    (tmp_path / "r/config.py").unlink()
    assert mastermind("build", out, "--firmware", tmp_path / "r").status == 0
    assert not (out / "config.py").exists()


def test_the_config_that_a_build_keeps_is_checked_too(mastermind, out):
    mastermind("build", out)
    write_files(out, {"config.py": CONFIG + b"OK_KEY = 4"})
    assert refused(mastermind("build", out), str(out / "config.py"), "GP4")


def test_a_config_that_only_a_board_can_run_is_let_through(mastermind, mine, out):
    write_files(mine, {"config.py": b"import rp2\n" + CONFIG})
    assert mastermind("build", out, "--firmware", mine).status == 0


def test_a_backup_changes_only_the_characters_that_windows_forbids(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert saved_as("lib/größe 1?.json") == "lib/größe 1%3F.json"


@pytest.mark.pico
def test_flash_installs_them_and_doctor_knows_them(mastermind, runtime, mine, tmp_path):
    pico = plugged_in(runtime, UNRELATED | {"lib/größe 1.json": b"theirs"})
    result = over_usb(pico, mastermind, "flash", "--firmware", mine)
    assert "Backed up your lib/größe 1.json to" in result.out
    assert [*map(read_files, (tmp_path / "backups").iterdir())] == [{"lib/größe 1.json": b"theirs"}]
    assert prints(pico, b"my own title")
    board = files_on(pico)
    assert board == installed(mine) | UNRELATED

    del board["addons/lamp.py"]
    pico = plugged_in(runtime, board)
    assert "addons/lamp.py missing." in over_usb(pico, mastermind, "doctor").out
