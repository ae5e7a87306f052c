"""Nine codes against par."""

from playing import guess

from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver.survey import par


def play_round(device, openings=()):
    """Stops at the last card, and gives the codes."""
    codes = []
    for _ in range(9):
        device.press("ok")
        codes.append(device.saved.game.secret)
        guess(device, *openings, codes[-1])
        device.cycle()
        device.press("ok")
    return codes


def test_a_number_gives_everyone_the_same_course_and_a_replay_sets_no_best(make_device):
    device = make_device(mode="course", seed=1)
    codes = play_round(device, ["1111"])
    pars = [par(CLASSIC, code) for code in codes]
    card = f"Par {''.join(map(str, pars))} You 222222222 Against par {18 - sum(pars)}"
    assert f"{card} Best round {18 - sum(pars)}" in device.screen.words
    device.press("ok 1")
    assert play_round(device) == codes and len(set(codes)) == 9
    assert f"Against par {9 - sum(pars)} Best round {18 - sum(pars)}" in device.screen.words
    assert play_round(make_device(mode="course", seed=2)) == codes
    device.press("ok")
    assert play_round(device) != codes


def test_a_newcomer_is_told_the_goal_at_the_first_hole_only(make_device):
    device = make_device(mode="course")
    device.press("ok")
    assert "Find the hidden code" in device.screen.side
    device.choose("New game", "Yes")
    device.wait(1000)
    device.press("ok ok")
    assert "Hole 2" in device.screen and "Find" not in device.screen


def test_leaving_asks_and_giving_up_costs_eleven(make_device):
    device = make_device(mode="course")
    device.press("ok")
    code = device.saved.game.secret
    device.choose("New game", "Yes")
    device.wait(1000)
    device.press("ok")
    assert f"Par {par(CLASSIC, code)} You X" in device.screen.words
    device.choose("Mode", "Solo", "Yes")
    assert device.saved.game.mode == "solo"
