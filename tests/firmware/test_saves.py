import errno
import json
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import guess, records, saved_game, with_mode

from mastermind.engine.game import Game
from mastermind.engine.rules import BEGINNER, CLASSIC
from mastermind.save import decode, encode
from mastermind_sim import Device

SAVES = Path(__file__).parent / "saves"
SAMPLES = {f"{path.parent.name}/{path.name}": path.read_bytes() for path in SAVES.glob("*/*")}
# What each sample shows at power-on. Each version has all of them.
OPENS_ON = {
    "crack-mine": "1 = 0",
    "crack-mine-stuck": "No code fits!",
    "cracker": "Guess 2. Say: A orange B red C purple D purple",
    "master": "2/10 Master",
    "master-no-code": "Make a code",
    "match": "3/10 P1",
    "match-agreed": "Game 1 of 4 Hand over to Player 1.",
    "match-hidden": "Game 1 of 2 Hand over to Player 2.",
    "match-left": "Game lost",
    "match-timed": "0:15 P2",
    "match-unagreed": "Two sides take turns",
    "practice": "2/10 Guide",
    "puzzle": "2/10 #12345",
    "puzzle-unchosen": "Puzzle number",
    "solo": "3/10 Solo",
    "solo-given-up": "Game lost",
    "solo-helped": "2/10 Solo",
    "solo-won": "Won in 2!",
}


def sealed(fields):
    body = json.dumps(fields).encode()
    return b"%08x " % crc32(body) + body


@pytest.mark.parametrize("version", ["version-1", "version-2"])
@pytest.mark.parametrize("name", OPENS_ON)
def test_every_released_save_opens_whole(make_device, tmp_path, name, version):
    (tmp_path / "game").write_bytes(SAMPLES[f"{version}/{name}"])
    device = make_device(data=tmp_path)
    assert OPENS_ON[name] in device.screen.side and not list(tmp_path.glob("aside*"))

    old = json.loads(SAMPLES[f"version-1/{name}"][9:])
    state = decode(encode(device.saved))[0]
    game = state.game
    assert [list(state.rules.fields()), {name: state.settings[name] for name in old[2]}] == old[1:3]
    tallies = [state.records[preset] for preset in ("classic", "beginner")]
    assert [[tally.lost, *tally.wins, tally.streak] for tally in tallies] == old[3]
    assert [list(game.rules.fields()), game.mode, game.secret] == old[4:7]
    assert [list(line) for line in game.lines] == old[7]
    assert [game.counts, game.helped, game.given_up] == old[9:]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("expert-strict", "Strict 2/10"),
        ("riddle", "#2 5/5"),
        ("slippery", "Chase 2/10"),
        ("versus", "2/10 Device"),
    ],
)
def test_a_save_of_a_game_that_version_1_lacked_opens(make_device, tmp_path, name, shown):
    (tmp_path / "game").write_bytes(SAMPLES[f"version-2/{name}"])
    assert shown in make_device(data=tmp_path).screen.side


def test_a_match_from_version_1_keeps_its_standings(make_device, tmp_path):
    (tmp_path / "game").write_bytes(SAMPLES["version-1/match"])
    device = make_device(data=tmp_path)
    assert device.saved.rules.fields() == BEGINNER.fields()
    assert [device.screen.line(n) for n in (1, 2)] == [("1122", "✓"), ("3526", "✓○○")]
    guess(device, "3632")
    device.wait(1000)
    device.press("ok")
    assert "Game 2 of 4 Guesses so far: Player 1 3 Player 2 6" in device.screen.words


@pytest.mark.parametrize(
    ("index", "value"), [(5, "sudden"), (7, [["11", 0, 0]]), (8, [-1]), (8, "x"), (6, "9999")]
)
def test_a_bad_game_from_version_1_costs_only_that_game(make_device, tmp_path, index, value):
    fields = json.loads(SAMPLES["version-1/match"][9:])
    fields[index] = value
    (tmp_path / "game").write_bytes(sealed(fields))
    device = make_device(data=tmp_path)
    assert "I cannot play the saved game. It is kept as saves/aside1" in device.screen.words
    assert (device.saved.game.mode, device.saved.settings["ticks"]) == ("solo", 1)
    assert records(device).streak == 5
    assert (tmp_path / "aside1").read_bytes() == sealed(fields)


def test_any_cut_or_flipped_bit_is_noticed():
    whole = SAMPLES["version-2/match"]
    cut = [whole[:length] for length in range(len(whole))]
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :]
        for at in range(len(whole))
        for bit in range(8)
    ]
    for damaged in cut + flipped:
        with pytest.raises(ValueError):
            decode(damaged)


WORDS = "solo practice puzzle match master cracker crack_mine __init__ 1234 ---- 123".split()  # noqa: SIM905
scalars = st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats()
values = st.recursive(
    scalars | st.text(max_size=4) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=6,
)


def places_in(holder):
    """Every (list or dictionary, key) in a save."""
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list) and key != "wins":
            yield from places_in(holder[key])


@settings(max_examples=200)
@given(
    st.sampled_from(sorted(SAMPLES)), st.lists(st.tuples(st.integers(0, 99), values), max_size=2)
)
def test_nonsense_with_a_good_checksum_is_played_or_set_aside(tmp_path_factory, name, changes):
    fields = json.loads(SAMPLES[name][9:])
    for choice, value in changes:
        places = list(places_in(fields))
        holder, key = places[choice % len(places)]
        holder[key] = value
    folder = tmp_path_factory.mktemp("fuzz")
    (folder / "game").write_bytes(sealed(fields))
    with Device(data=folder, seed=0) as device:
        if "It is kept" in device.screen.words:
            assert (folder / "aside1").read_bytes() == sealed(fields)
        for keys in ("ok 1 2 3 4 ok ok", "menu 1 ok ok", "menu 3 1", "ok ok menu 6 4 ok"):
            assert not device.error
            device.press(keys)
            device.wait(1000)
        assert not device.error


def test_a_game_set_by_hand_disturbs_nothing(make_device, tmp_path):
    before = (saved_game(tmp_path, "6666", ["1122"], ticks=1) / "game").read_bytes()
    device = make_device(data=tmp_path, secret="3632")
    guess(device, "3632")
    assert device.screen.line(1) == ("3632", "✓✓✓✓")
    assert records(device).played() == 0
    assert (tmp_path / "game").read_bytes() == before


def test_a_second_simulator_leaves_the_first_ones_save_alone(
    make_device, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("mastermind_sim.storage.WAIT_FOR_FOLDER_S", 0)
    first = make_device(data=saved_game(tmp_path, "3632", ["1122"]))
    second = make_device(data=tmp_path)
    guess(first, "1344")
    guess(second, "5555", "6666")
    assert "Another simulator" in capsys.readouterr().err
    assert [line[0] for line in first.saved.game.lines] == ["1122", "1344"]


def test_a_game_of_an_unknown_mode_costs_only_that_game(make_device, tmp_path):
    before = (saved_game(tmp_path, mode="sudden", ticks=1) / "game").read_bytes()
    device = make_device(data=tmp_path)
    assert "I cannot play the saved game" in device.screen.words
    assert (device.saved.game.mode, device.saved.settings["ticks"]) == ("solo", 1)
    assert (tmp_path / "aside1").read_bytes() == before


@pytest.mark.parametrize("slip", ["def play(self)", "import nothing"])
def test_a_makers_slip_in_a_mode_is_shown_and_the_save_stays(make_device, tmp_path, slip):
    firmware = with_mode(tmp_path / "mine", slip)
    device = make_device(data=saved_game(tmp_path, mode="mine"), firmware=firmware)
    assert device.screen.words.startswith("Error in mine.py line 3") and device.error
    assert not list(tmp_path.glob("aside*"))


def test_a_save_that_can_be_neither_read_nor_moved_is_not_overwritten(make_device, tmp_path):
    def fail(*_):
        raise OSError(errno.EIO, "")

    before = (saved_game(tmp_path, "6666") / "game").read_bytes()
    device = make_device(data=tmp_path)
    device.patch("mastermind.save.SaveFile.read", fail)
    device.patch("os.rename", fail)
    device.cycle()
    assert "The save cannot be read. It is kept, but" in device.screen.words
    device.press("ok")
    guess(device, "1122")
    assert device.screen.line(1)[0] == "1122"
    assert (tmp_path / "game").read_bytes() == before


@pytest.mark.parametrize("pico", [False, pytest.param(True, marks=pytest.mark.pico)])
def test_a_power_cut_in_a_write_leaves_the_old_save_or_the_new(
    make_device, tmp_path, pico, request
):
    """The first save replaces one of version 1. After a torn write, the next one is an erase."""
    if pico:
        request.getfixturevalue("runtime")
    fields = json.loads(SAMPLES["version-1/solo"][9:])
    fields[6:8] = "6666", []
    (tmp_path / "game").write_bytes(sealed(fields))
    device = make_device(data=tmp_path, pico=pico)
    played = 0
    for nth in (2, 1, 2, 3, 4):
        device.cut_power(at_write=nth)
        while device.powered:
            played += 1
            assert played < 10
            guess(device, f"11{1 + played // 6}{1 + played % 6}")
        device.cycle()
        assert len(device.saved.game.lines) in (played - 1, played)
        played = len(device.saved.game.lines)
        assert f" {played + 1}/10" in device.screen and records(device).played() == 20
    guess(device, "5555")
    assert len(device.saved.game.lines) == played + 1 and not list(tmp_path.glob("aside*"))


@pytest.mark.parametrize(
    ("mode", "pico"),
    [("solo", False), ("riddle", False), pytest.param("solo", True, marks=pytest.mark.pico)],
)
def test_a_power_cut_keeps_a_win_and_its_progress_together(
    make_device, tmp_path, mode, pico, request
):
    """With ten games to keep, the save is long enough to need a block of its own."""
    if pico:
        request.getfixturevalue("runtime")
    state = decode(SAMPLES["version-2/solo"])[0]
    state.game = Game(CLASSIC, mode, counts=mode == "solo")
    if mode == "solo":
        state.game.hide("4323")
    else:
        state.game.memory["number"] = 1
    record = state.records["classic"]
    record.streak = record.best_streak = 7
    record.recent = [{"code": "3632", "guesses": "1122 1344 3526 1462 3632"}] * 10
    (tmp_path / "game").write_bytes(encode(state))
    device = make_device(data=tmp_path, pico=pico)
    for nth in (2, 99) if pico else range(1, 20):  # each emulated power-on takes seconds
        device.cut_power(at_write=nth)
        guess(device, "4323")
        device.cycle()
        state, record = device.saved, records(device)
        counted = record.best_streak == 8 and record.recent[-1]["code"] == "4323"
        assert state.game.won() == (counted or state.kept.get("riddle", {}).get("1") == 1)
        assert len(record.recent) == 10 and not list(tmp_path.glob("aside*"))
        if state.game.won():
            break
    assert nth > 1 and state.game.won()
