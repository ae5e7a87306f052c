"""The plan's promises, for any firmware, any earlier state and any point of interruption."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from install_rig import CONFIG, REWIRED, survey_of

from mastermind_sim.firmware import Firmware
from mastermind_tools.install.checkup import check_files
from mastermind_tools.install.manifest import MANIFEST, with_manifest
from mastermind_tools.install.plan import UNREADABLE, folders_of, make_plan

# Every way to spell one module, and each can hide or block another.
SPELLINGS = ["{}.py", "{}.mpy", "{}/__init__.py", "{}/deep/x.mpy", "{}"]


def trees(contents):
    content = st.sampled_from(contents)
    modules = st.dictionaries(
        st.sampled_from("abc"), st.tuples(st.sampled_from(SPELLINGS), content)
    )
    return modules.map(
        lambda found: {f"mastermind/{form.format(m)}": text for m, (form, text) in found.items()}
    )


firmwares = st.builds(
    lambda tree, main: tree | {"main.py": main, "config.py": CONFIG},
    trees([b"one", b"two"]),
    st.sampled_from([b"one", b"two"]),
)


def plan_for(files, board, built_in=True):
    return make_plan(files, survey_of(board), built_in)


def install(files, board, steps=None):
    """Changes `board`, stopping after `steps`, and returns what was backed up."""
    plan = plan_for(files, board)
    saved = {name: board[name] for name in plan.displace}
    for name, content in ([(name, None) for name in plan.remove] + [*plan.write.items()])[:steps]:
        if content is None:
            assert name not in folders_of(board), "a folder was removed before it was empty"
            board.pop(name, None)
        else:
            assert name not in folders_of(board) and not folders_of([name]) & board.keys()
            board[name] = content
    return saved


@settings(max_examples=150)
@given(firmwares, firmwares, firmwares, trees([b"my work"]), st.integers(0, 9))
def test_an_install_ends_whole_and_loses_nothing(first, second, third, theirs, steps):
    board = with_manifest(first)
    theirs = {
        name: content
        for name, content in theirs.items()
        if name not in folders_of(board) and not folders_of([name]) & board.keys()
    }
    board |= theirs

    saved = install(second, board, steps) | install(third, board)

    assert with_manifest(third).items() <= board.items()
    extra = {name: board[name] for name in board.keys() - with_manifest(third).keys()}
    assert extra | saved == theirs
    assert not check_files(survey_of(board)).fault
    again = plan_for(third, board)
    assert (again.remove, again.write) == ([], {})


@given(st.binary())
def test_a_damaged_manifest_makes_nothing_ours(noise):
    board = {"main.py": b"my work", MANIFEST: noise}
    assert install({"main.py": b"one", "config.py": CONFIG}, board) == {"main.py": b"my work"}


def test_a_file_that_cannot_be_read_is_replaced_with_no_backup():
    files = {"main.py": b"one", "config.py": CONFIG}
    found = survey_of(with_manifest(files))
    found.digests["main.py"] = UNREADABLE
    assert "main.py changed" in check_files(found).text
    plan = make_plan(files, found, built_in=True)
    assert (plan.displace, plan.write["main.py"]) == ([], b"one")


def test_files_with_no_manifest_are_checked_against_the_built_in_firmware():
    board = Firmware().files(source=True)
    assert not check_files(survey_of(board)).fault
    del board["mastermind/engine/rules.py"]
    board["mastermind/engine/solver/__init__.py"] = b"oops"
    complaint = check_files(survey_of(board)).text
    assert "engine/rules.py missing; mastermind/engine/solver/__init__.py changed" in complaint


@pytest.mark.parametrize(
    ("installed", "now", "built_in", "outcome"),
    [
        (CONFIG + b"# an older comment", None, True, "updated"),
        (CONFIG, REWIRED, True, "kept"),
        (CONFIG, REWIRED, False, "kept"),
        (None, REWIRED, True, "kept"),
        (REWIRED, None, True, "kept"),
        (REWIRED, None, False, "updated"),
        (None, b"WIFI = 'home'", True, "backed up"),
    ],
    ids=[
        "unedited",
        "edited",
        "edited, under a maker's firmware",
        "edited after a plain copy",
        "a maker's wiring, under the built-in game",
        "a maker's wiring, under their next",
        "another program's",
    ],
)
def test_what_becomes_of_config(installed, now, built_in, outcome):
    board = with_manifest({"config.py": installed}) if installed else {}
    board["config.py"] = now or installed
    plan = plan_for({"config.py": CONFIG}, board, built_in)
    assert plan.keeps_config == (outcome == "kept") == ("config.py" not in plan.write)
    assert plan.displace == (["config.py"] if outcome == "backed up" else [])
