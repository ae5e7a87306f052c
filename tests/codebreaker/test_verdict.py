"""Verdicts, against their definitions and against exact play."""

import random
from collections import Counter

import pytest
from codebreaker_cases import KNUTHS_GAME, fitting, lines_against, positions, some_lines
from hypothesis import given, settings

from mastermind.engine.rules import CLASSIC, EXPERT, Rules, score
from mastermind.engine.solver import hint
from mastermind.engine.solver.survey import par
from mastermind.engine.solver.verdict import BEST, GOOD, WASTED, WEAK, Judgement
from mastermind.menu.verdict_words import comparison
from mastermind_tools.codebreaking.codes import split
from mastermind_tools.codebreaking.rivals import device, play_all
from mastermind_tools.codebreaking.search import Search


def judge(rules, lines, guess, secret=None):
    secret = secret or fitting(rules, lines)[0]
    return Judgement(rules, [*lines, (guess, *score(secret, guess))], len(lines))


@given(positions())
def test_the_devices_own_choice_is_best(position):
    assert judge(*position, hint(*position)[0]).verdict == BEST


@settings(max_examples=25)
@given(positions())
def test_a_verdict_does_not_depend_on_the_answer(position):
    rules, lines = position
    guess = rules.code(len(lines) * 101 + 7)
    groups = split(fitting(rules, lines), guess).values()
    judged = [judge(rules, lines, guess, group[0]) for group in list(groups)[:3]]
    assert len({(one.verdict, one.choice.guess) for one in judged}) == 1
    assert [one.left for one in judged] == [len(group) for group in groups][:3]


def test_the_classic_openings():
    verdicts = [judge(CLASSIC, [], guess).verdict for guess in ("4456", "1122", "1112", "1111")]
    assert verdicts == [BEST, GOOD, GOOD, WEAK]
    assert judge(EXPERT, [], "11111").verdict == WEAK


def test_once_the_code_is_certain_any_other_guess_is_wasted():
    assert judge(CLASSIC, KNUTHS_GAME, "3632").verdict == BEST
    wasted = judge(CLASSIC, KNUTHS_GAME, "3623")
    assert (wasted.verdict, wasted.before, wasted.choice.guess) == (WASTED, 1, "3632")


def test_a_guess_whose_answer_was_known_is_wasted():
    judged = judge(CLASSIC, lines_against("3456", "1111", "2222"), "1212")
    assert (judged.verdict, judged.cost, judged.luck) == (WASTED, 100, 0)


def test_the_last_guess_has_to_be_able_to_win():
    rules, lines = Rules(4, 6, True, 2), [("1122", 1, 0)]
    assert judge(rules, lines, "1333").verdict == BEST
    assert judge(rules, lines, "3456").verdict == WASTED


@pytest.mark.parametrize(
    ("guesses", "reason"),
    [
        ("4115 3665", "It tried a 5, which was known to be absent."),
        ("5565 5616", "was ruled out."),
        ("2534 5134", "It ignored guess 1, so it could not win."),
        ("6333 3463", "It tested row 1, which was known already."),
        ("1111", "It tried too few different pegs."),
    ],
)
def test_the_plainest_reason_is_given(guesses, reason):
    lines = lines_against("3632", *guesses.split())
    assert reason in comparison(Judgement(CLASSIC, lines, len(lines) - 1), range(1, 11))


def test_luck_is_how_the_answer_ranks_among_those_possible():
    assert judge(CLASSIC, [], "1123", "1123").luck == 1
    assert judge(CLASSIC, [], "1123", "1132").luck == 1
    assert judge(CLASSIC, [], "1123", "1456").luck == 0
    assert judge(CLASSIC, [], "1123", "4561").luck == -1
    assert judge(CLASSIC, KNUTHS_GAME, "3632").luck == 0


def test_par_is_the_devices_own_game():
    games = {game[-1]: game for game in play_all(CLASSIC, device(CLASSIC))}
    for secret in "1123", "3632", "6666":
        assert par(CLASSIC, secret) == len(games[secret])
    assert par(Rules(4, 6, True, 1), "3632") == par(CLASSIC, "3632")


def against_exact_play(count, seed=1):
    """How often each (true verdict, verdict given) comes up, after two or three random guesses,
    and how far each cost is from the exact one.

    Each position has an optimal guess judged, two codes that fit, and two random guesses. The
    true verdict compares exact costs: the guess's, and that of the device's choice.
    """
    search, dice, found = Search(CLASSIC), random.Random(seed), Counter()
    errors = []
    while found.total() < 5 * count:
        lines = some_lines(CLASSIC, dice, dice.choice([2, 3]))
        codes, played = fitting(CLASSIC, lines), [line[0] for line in lines]
        if len(codes) < 3:
            continue

        def cost(guess, codes=codes, played=played):
            groups = split((code for code in codes if code != guess), guess).values()
            return len(codes) + sum(search.best_plan([*played, guess], g, 8).total for g in groups)

        optimal = search.best_plan(played, codes, 8).guess
        choice = cost(hint(CLASSIC, lines)[0])
        for guess in optimal, *dice.sample(codes, 2), *dice.sample(search.codes, 2):
            judged = judge(CLASSIC, lines, guess, codes[0])
            loss = (cost(guess) - choice) / len(codes)
            true = BEST if loss <= 0 else GOOD if loss <= 0.25 else WEAK
            if len(split(codes, guess)) == 1:
                true = WASTED
            found["optimal" if guess == optimal else true, judged.verdict] += 1
            errors.append(abs(judged.cost / 100 - (cost(guess) - cost(optimal)) / len(codes)))
    return found, errors


def test_verdicts_mostly_agree_with_exact_play_and_are_never_far_out():
    found, errors = against_exact_play(8)
    assert sum(error <= 0.1 for error in errors) >= 0.95 * len(errors)
    assert not {("optimal", WEAK), ("optimal", WASTED), (BEST, WEAK), (WEAK, BEST)} & set(found)
    right = sum(count for (true, given), count in found.items() if true == given)
    assert right + found["optimal", BEST] >= 0.8 * found.total()
