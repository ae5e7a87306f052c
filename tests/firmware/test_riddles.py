"""Proves every riddle by brute force, and plays some."""

import hashlib
from collections import Counter
from functools import cache
from itertools import islice, pairwise, product
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import guess

from mastermind import words
from mastermind.drivers import font
from mastermind.engine import riddle
from mastermind.engine.riddle import COUNT, Riddle, pegs_in
from mastermind.engine.rules import Line, score
from mastermind.menu import solution
from mastermind.modes.riddle import WARM_UPS, in_order
from mastermind_sim.errors import Problem
from mastermind_sim.firmware import Firmware, catalogue
from mastermind_tools.cli import main
from mastermind_tools.codebreaking import reasoning
from mastermind_tools.riddles import riddles, shape

RIDDLES = [Riddle(number) for number in range(1, COUNT + 1)]
CODES = ["".join(pegs) for pegs in product("123456", repeat=4)]


@cache
def sharing(pegs):
    """For each code, how many pegs it has in common with these."""
    return [sum(min(code.count(peg), pegs.count(peg)) for peg in set(pegs)) for code in CODES]


@cache
def fitting(clue):
    shared = sharing("".join(sorted(clue.guess)))
    return frozenset(
        code
        for code, both in zip(CODES, shared, strict=True)
        if both == clue.black + clue.white and sum(map(str.__eq__, code, clue.guess)) == clue.black
    )


def fitting_all(clues):
    return frozenset.intersection(*map(fitting, clues))


def test_exactly_one_code_fits_and_every_clue_is_needed():
    for it in RIDDLES:
        assert 2 <= len(it.clues) <= 6 and it.code not in [clue.guess for clue in it.clues]
        assert fitting_all(it.clues) == {it.code}
        assert all(len(fitting_all(set(it.clues) - {clue})) > 1 for clue in it.clues)


def test_every_step_follows_from_its_clues_and_the_notes_before_it():
    for it in RIDDLES:
        notes = ["123456"] * 4
        for _, indexes, packed, _ in it.steps:
            after = [pegs_in(packed, row) for row in range(4)]
            assert after != notes and all(set(after[row]) <= set(notes[row]) for row in range(4))
            for code in fitting_all([it.clues[index] for index in indexes]):
                if all(map(str.__contains__, notes, code)):
                    assert all(map(str.__contains__, after, code))
            notes = after
        assert notes == list(it.code)


def test_each_reason_is_true_of_every_code_that_its_step_rules_out():
    def allowed(notes):
        return set(map("".join, product(*(pegs_in(notes, row) for row in range(4)))))

    for it in RIDDLES[::7]:
        for before, step in pairwise(it.steps):
            clue, codes = it.clues[step.clues[0]], allowed(before.notes)
            if step.kind == riddle.TRIAL:
                assert len(codes & fitting(clue)) == step.detail
            for code in codes - allowed(step.notes) if step.kind == riddle.FIT else ():
                black, white = score(code, clue.guess)
                gaps = {"●": black - clue.black, "○": white - clue.white}
                gaps["key pegs"] = sum(gaps.values())
                true = [f"{'many' if gap > 0 else 'few'} {of}" for of, gap in gaps.items() if gap]
                words = solution.why(it, it.steps.index(step), ("●", "○"))
                assert true and any(fault in words for fault in [*true, "other key pegs"])


def test_the_riddles_are_ranked_by_effort():
    efforts = [round(reasoning.effort(RIDDLES[it - 1].steps), 6) for it in riddle.ranking()]
    assert efforts == sorted(efforts)
    assert Counter(it.level for it in RIDDLES) == dict.fromkeys(range(1, 6), 200)
    assert riddle.ranking().index(401) > max(map(riddle.ranking().index, (601, 801)))


def test_no_two_have_the_same_shape():
    assert len({shape(it.code, it.clues) for it in RIDDLES}) == COUNT


@given(st.sampled_from(RIDDLES), st.permutations("123456"), st.permutations(range(4)))
def test_renaming_pegs_or_moving_rows_and_clues_keeps_the_shape(it, pegs, rows):
    def renamed(code):
        return "".join(pegs[int(code[row]) - 1] for row in rows)

    clues = [Line(renamed(guess), black, white) for guess, black, white in reversed(it.clues)]
    assert shape(renamed(it.code), clues) == shape(it.code, it.clues)


def test_the_numbers_are_for_good():
    listing = repr([(it.code, [clue.guess for clue in it.clues]) for it in RIDDLES])
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "343e4fd7298cbf26"


def test_the_generator_still_makes_the_same_file():
    content, made = Path(riddle.PATH).read_bytes(), Counter()
    for family, _, record in islice(riddles(), 100):
        start = (200 * (family - 1) + made[family]) * riddle.SIZE
        assert content[start : start + riddle.SIZE] == record
        made[family] += 1


def next_riddle(device):
    device.wait(1000)
    device.press("ok")


def test_solved_riddles_outlast_the_switch_and_are_skipped(make_device):
    device = make_device()
    device.choose("Mode", "Riddles")
    device.press("6 2 ok")
    guess(device, Riddle(2).code)
    device.cycle()
    assert "Solved!" in device.screen
    device.choose("New game")
    assert "1 Gentle 1 2 Easy 0" in device.screen.words
    device.press("1")
    guess(device, Riddle(1).code)
    next_riddle(device)
    assert f"#{riddle.ranking()[0]} " in device.screen
    assert device.saved.records["classic"].played() == 0


def test_a_wrong_answer_shows_a_clue_that_it_breaks_and_stays_unsolved(make_device):
    device = make_device(riddle=1)
    guess(device, "4322")
    device.cycle()
    assert "Guess 3, 3636, earned OO. Against 4322 it would earn O." in device.screen.words
    device.press("ok")
    assert "Not solved" in device.screen.side
    device.choose("New game")
    device.press("1")
    assert "#1 " in device.screen


def test_the_last_riddle_leads_back_to_the_levels(make_device):
    device = make_device(riddle=riddle.ranking()[-1])
    guess(device, device.saved.game.secret)
    next_riddle(device)
    assert "5 Fiendish 1" in device.screen.words


def test_a_riddle_is_classic_whatever_the_rules_and_leaves_them_alone(make_device):
    device = make_device()
    device.choose("Setup", "Rules", "Beginner")
    device.choose("Mode", "Riddles")
    device.press("1")
    guess(device, Riddle(1).code)
    assert "Solved!" in device.screen and device.saved.rules.preset() == "beginner"


@pytest.mark.parametrize("language", ["en", *Firmware().languages()])
def test_every_step_fits_the_screen(language, monkeypatch):
    path = Firmware().languages().get(language)
    monkeypatch.setattr(words, "catalogue", path and catalogue.translations(path))
    texts = {solution.reasoning(it, index) for it in RIDDLES for index in range(len(it.steps))}
    assert not [text for text in texts if len(font.wrap(text, 16)) > 4]


@pytest.mark.parametrize("peek", ["menu 1 menu", "1 1 1 1 ok ok"])
def test_only_a_clean_solve_counts_even_if_the_riddle_is_opened_again(make_device, peek):
    device = make_device(riddle=1)
    device.press(peek)
    device.choose("New game", "Gentle")
    guess(device, "4323")
    assert "Right! Seen before" in device.screen.side
    device.choose("New game")
    assert "1 Gentle 0" in device.screen.words
    device.press("1")
    assert "#2 " in device.screen


def test_what_is_solved_stays_solved_and_counts_in_its_own_level(make_device):
    device = make_device(riddle=601)
    guess(device, "1245")
    device.choose("New game")
    device.press("6 6 6 6 6 6 6 ok menu 1 menu menu 3")
    assert "2 Easy 1 3 Tricky 0 4 Hard 0" in device.screen.words


def test_a_level_goes_on_from_its_warm_up_to_its_easiest_riddle(make_device):
    device = make_device(mode="riddle")
    device.choose("Hard")
    for number in (601, *riddle.numbers_of(4)[:2]):
        assert device.saved.game.memory["number"] == number
        guess(device, Riddle(number).code)
        next_riddle(device)


def test_a_level_can_be_picked_while_the_list_is_still_counting(make_device):
    device = make_device(riddle=601)
    guess(device, Riddle(601).code)
    device.press("menu")
    device.down("3")  # New game, and Hard straight after it
    device.down("4")
    device.wait(50)
    assert device.saved.game.memory["number"] == riddle.numbers_of(4)[0]


@pytest.mark.parametrize("setup", [{"riddle": 0}, {"riddle": "x"}, {"riddle": 1, "secret": "1111"}])
def test_a_riddle_that_cannot_be_is_refused(make_device, setup):
    with pytest.raises(Problem, match="riddle"):
        make_device(**setup)


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["riddles", "--all", "--plain"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == COUNT and lines[0] == "1 1 6156=0,0 2656=0,1 3636=0,2 4323"
    assert main(["riddles", "--level", "Hard", "--plain"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        lines[it - 1] for it in riddle.ranking()[608:800:16]
    ]


def test_worksheets_keep_the_answers_apart_and_replace_only_themselves(tmp_path, capsys):
    path = tmp_path / "riddles.pdf"
    for _ in range(2):
        assert main(["riddles", "-o", str(path)]) == 0
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
    assert [page.count("Riddle ") for page in pages[:3]] == [6, 6, 0]
    first = Riddle(riddle.ranking()[33])
    assert "".join(pages[2].split()).startswith(f"Answers{first.number}{first.code}")
    assert solution.reasoning(first, 0).replace("\n", " ") in pages[2] and "row" not in "".join(
        pages
    )
    path.write_text("my thesis")
    assert main(["riddles", "-o", str(path)]) == 1 and path.read_text() == "my thesis"


def test_choosing_rules_leaves_the_riddle_on_the_board(make_device):
    device = make_device(mode="riddle")
    device.press("3 1 2")
    before = device.screen
    device.choose("Setup", "Rules", "Expert")
    device.press("ok")
    assert device.screen == before and device.saved.rules.preset() == "expert"


@given(st.integers(1, riddle.LEVELS), st.integers(0, riddle.COUNT))
def test_a_level_goes_on_from_any_riddle(level, after):
    whole = WARM_UPS[level - 1] + riddle.ranking()[(level - 1) * riddle.PER_LEVEL :]
    assert list(in_order(level, after)) == whole[whole.index(after) + 1 if after in whole else 0 :]
