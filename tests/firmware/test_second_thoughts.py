"""Undoing, correcting and leaving, in the places where something could be lost."""

from playing import guess, records, saved_game

from mastermind.engine.rules import BEGINNER
from mastermind_sim.script import parse, perform

MATCH = "menu 4 4 ok ok ok ok 1 2 3 4 ok ok 1 2 3 4 ok menu 3 ok ok 1 1 1 1 ok ok 1 1 1 1 ok"


def lines(device):
    return device.saved.game.lines


def test_undo_clears_typed_key_pegs_before_it_takes_a_line_back(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok 2 ok 1 menu 2")
    assert len(lines(device)) == 2 and device.screen.line(3)[1] == "...."
    device.press("menu 2")
    assert len(lines(device)) == 1
    asking = device.screen
    device.cycle()
    assert device.screen == asking


def test_undoing_crack_mine_to_its_start_forgets_the_waiting_guess(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok menu 2")
    device.cycle()
    assert "Think of a code" in device.screen
    device.press("ok")
    assert device.screen.line(1)[0] == "1123"


def test_a_contradiction_in_crack_mine_is_still_there_after_the_switch(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok ok ok ok ok ok ok")
    blamed = device.screen
    assert "No code fits" in blamed
    device.cycle()
    assert device.screen == blamed


def test_a_correction_can_be_cancelled_and_asks_before_dropping_lines(make_device):
    device = make_device(mode="crack_mine")
    device.press("ok 1 ok 2 ok")
    before = lines(device)
    device.press("menu ok 1 ok menu")
    assert "OK:fix" in device.screen and device.screen.highlighted == [0]
    device.press("ok 1 1 1 1 ok")
    assert "Drop the guesses after it?" in device.screen.words
    device.press("2")
    assert lines(device) == before
    device.press("ok 1 1 1 1 ok 1")
    assert lines(device) == [("1123", 4, 0)]


def test_a_guess_that_was_read_aloud_survives_the_switch_and_a_correction(make_device):
    device = make_device(mode="cracker")
    device.press("1 1 2 2 ok ok 1 ok 1 3 4 4 ok")
    device.cycle()
    said = device.screen
    assert said.words.startswith("Guess 2. Say: A orange B red C purple D purple")
    device.press("menu ok ok 1 2 ok")
    assert device.screen == said and lines(device) == [("1122", 0, 1)]
    device.press("menu 2")
    assert device.screen.line(2) == ("....", "") and len(lines(device)) == 1


def test_explain_owns_up_to_a_mis_scored_line_of_a_won_game(make_device):
    device = make_device(mode="cracker")
    device.press("1 1 1 1 ok ok 1 1 ok 2 2 3 3 ok ok 1 1 1 1 ok 3 menu 1")
    assert "Slip in guess 1 Guess 1111 Code 2233 Typed 00 Right none" in device.screen.words
    device.press("ok")
    assert "1 1111 +0.4 2 2233 best" in device.screen.words


def test_a_match_is_not_left_unasked_before_its_result_is_seen(device):
    device.press(f"{MATCH} menu 4 1")
    assert "Leave the match?" in device.screen
    device.press("2 menu 3")
    assert "It is a tie!" in device.screen
    device.press("menu 3")
    assert device.screen[0].startswith("Match")


def test_leaving_a_match_reveals_the_code_and_ends_it_for_good(device):
    device.press("menu 4 4 ok ok ok ok 6 5 4 3 ok ok menu 4 1 1")
    assert device.screen.column(14)[:4] == "6543"
    device.cycle()
    device.press("ok")
    assert "Solo 1/10" in device.screen


def test_choosing_rules_never_discards_a_game_under_way(make_device):
    device = make_device(mode="master", secret="1234")
    device.press("menu 5 1 1")
    assert device.screen.column(14)[:4] == "1234"
    guess(device, "5555")
    device.press("ok menu 5 1 2")
    assert "begin when you next start afresh" in device.screen.words
    assert len(lines(device)) == 1 and device.saved.rules.pegs == 4


def play(device, steps):
    perform(device, parse(steps))


def test_a_hint_does_not_hide_a_loss(make_device):
    device = make_device()
    guess(device, "1122")
    device.choose("Hint")
    device.choose("New game", "Yes")
    assert records(device).lost == 1


def test_a_hint_ends_the_streak_even_if_the_game_is_then_left(make_device, tmp_path):
    device = make_device(data=saved_game(tmp_path, "3632"))
    play(device, "3 6 3 2 ok wait=1000 ok")
    assert records(device).streak == 1
    device.choose("Hint", "Yes")
    device.choose("New game")
    assert (records(device).streak, records(device).played()) == (0, 1)


def test_only_a_win_that_beats_all_before_it_is_a_new_best(make_device):
    device, praised = make_device(), []
    for misses in (["1111"], ["1111"], ["1111", "2222"], []):
        guess(device, *misses, device.saved.game.secret)
        praised.append("New best!" in device.screen)
        play(device, "wait=1000 ok")
    assert praised == [True, False, False, True]


def test_a_hint_leaves_the_guess_that_was_read_aloud(device):
    device.press("menu 4 5 2 1 1 2 2 ok")
    said = device.screen
    device.press("menu 1")
    assert "1122 is still waiting for its answer." in device.screen.words
    device.press("ok")
    assert device.screen == said and not device.saved.game.helped


def test_a_full_column_is_played_when_its_time_runs_out(device):
    play(device, "menu 4 4 ok ok 2 2 ok ok 2 2 5 5 ok ok 2 2 5 5 wait=16000")
    assert device.screen.line(1) == ("2255", "0000")
    play(device, "wait=1000 ok ok ok 1 1 1 1 ok ok 1 2 3 4 wait=15000 ok wait=15000")
    assert [device.screen.line(n)[0] for n in (1, 2)] == ["1234", "----"], "a repeat is not played"


def test_until_the_hand_over_a_code_can_be_typed_again_at_no_cost(device):
    play(device, "menu 4 4 ok ok ok ok 1 2 3 4 ok menu 3 1 wait=1000 ok")
    assert "Row 1 needs a peg" in device.screen.side
    device.press("5 5 5 5 ok")
    device.choose("Undo")
    play(device, "6 6 6 6 ok ok 6 6 6 6 ok wait=1000 ok")
    assert "Player 1 0 Player 2 1" in device.screen.words


def test_the_next_game_has_the_rules_that_were_chosen_last(make_device):
    device = make_device()
    play(device, "menu 5 1 2 1 2 3 4 ok menu 5 1 1 ok menu 3 1 menu 5 1 2 wait=1000 ok")
    assert device.saved.game.rules.preset() == "beginner" and not lines(device)


def test_ok_goes_on_from_a_finished_game_after_the_switch(device):
    play(device, "menu 4 4 ok ok ok ok 1 2 3 4 ok ok 1 2 3 4 ok cycle wait=3200 ok")
    assert "Player 1 0 Player 2 1" in device.screen.words


def test_a_puzzle_that_was_given_up_is_a_replay_next_time(device):
    play(device, "menu 4 3 1 2 3 4 5 ok 1 1 1 1 ok menu 3 1 wait=1000 ok")
    assert "Not solved" in device.screen and "replay" not in device.screen
    play(device, "menu 4 1 cycle menu 4 3 1 2 3 4 5 ok 4 3 2 5 ok wait=1000 ok")
    assert "Won in 1 of 10 No hints A replay" in device.screen.words


def test_explain_says_when_the_code_was_already_certain(make_device):
    device = make_device(secret="3615")
    guess(device, "1122", "3344", "5566", "1356", "6153", "3165", "3615")
    device.press("menu 1 2 2 2 2 2 ok")
    assert "wasted The code was already certain: 3615." in device.screen.words


def test_explain_asks_for_the_code_if_the_winning_guess_breaks_the_rules(make_device):
    device = make_device(mode="cracker", rules=BEGINNER)
    device.press("2 1 4 3 ok ok 1 1 1 1 ok menu ok ok 2 1 1 1 1 ok")
    device.press("3 menu 1")
    assert "real code?" in device.screen


def test_undo_in_strict_play_never_leaves_a_board_that_refuses_every_guess(make_device):
    device = make_device(mode="cracker")
    device.choose("Setup", "Rules", "Strict")
    device.press("ok 1 1 1 1 ok ok ok ok 2 2 3 3 ok ok 1 1 ok 2 2 4 4 ok ok 1 1 ok")
    device.press("menu ok 1 1 ok 1 1 1 1 ok")
    assert "No code fits" in device.screen
    device.choose("Undo")
    assert "No code fits" in device.screen and len(lines(device)) == 2
