"""A script that was recorded with an earlier release still plays the same game."""

import re
from pathlib import Path

import pytest

from mastermind_sim.script import parse, perform


def scripts(release):
    recording = (Path(__file__).parent / f"boards-{release}.txt").read_text(encoding="utf-8")
    return dict(re.findall(r"\[(.*)\]\n([^\[]*)", recording))


@pytest.mark.parametrize("name", scripts("1.1.0"))
def test_the_same_keys_give_the_same_boards(device, name):
    for line in scripts("1.1.0")[name].strip().splitlines():
        steps, _, board = line.partition(" => ")
        perform(device, parse(steps))
        screen = device.screen
        code, *columns = board.split()
        shown = [screen.line(number) for number in range(1, 11)]
        assert [f"{pegs}/{keys.strip('.')}" for pegs, keys in shown if pegs] == columns, steps
        assert code in ("-", screen.column(14)[: screen.rows]), steps


@pytest.mark.parametrize("ignored", ["", "1", "1 1 1"])
def test_help_on_the_modes_still_ends_after_three_oks(device, ignored):
    device.press(f"menu 6 3 ok ok {ignored} ok menu menu 5")
    assert device.screen.line(1)[0] == "5..."


def summary(device):
    game, screen = device.saved.game, device.screen
    lines = [f"{guess}/{'0' * black}{'O' * white}" for guess, black, white in game.lines]
    typing = [f"<{screen.column(x)[: screen.rows]}>" for x in screen.highlighted if x < 10]
    if " So " in screen.side:  # a nudge highlights its proof, and nothing is being typed
        typing = []
    return " ".join([game.mode, game.secret or "?", *lines, *(["over"] if game.over() else typing)])


@pytest.mark.parametrize("name", scripts("2.0.0"))
def test_the_same_keys_play_the_same_game_in_every_mode(device, name):
    for line in scripts("2.0.0")[name].strip().splitlines():
        steps, _, game = line.partition(" => ")
        perform(device, parse(steps))
        assert summary(device) == game, steps
