"""The same source as machine code, which has no bounds checks and only 32 bits."""

import random
from ast import literal_eval
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from codebreaker_cases import KNUTHS_GAME, fitting, lines_against

from mastermind.engine.rules import CLASSIC, Rules
from mastermind.engine.solver import hint
from mastermind.engine.solver.survey import codes_left, suspects
from mastermind_sim.emulator.script import run_on_pico
from mastermind_tools.bench.board import knuth
from mastermind_tools.codebreaking.codes import rule_sets

pytestmark = [pytest.mark.pico, pytest.mark.usefixtures("runtime")]


def cases():
    second = hint(CLASSIC, [("5464", 0, 1)])[0]
    for lines in (
        [],
        [("5464", 0, 1), (second, 1, 1)],
        [("1111", 0, 0), ("2222", 0, 0)],
        [("1234", 0, 2), ("1135", 0, 2)],
        [("1111", 0, 0)] * 8,
        [*KNUTHS_GAME, ("3632", 0, 0)],
    ):
        yield (4, 6, True, 10), lines
    yield (4, 6, True, 10, True), [("1233", 0, 1)]
    dice = random.Random(3)
    yield (5, 8, True, 10), lines_against("88878", "88888", "12345", "77788")
    for rules in rule_sets()[1::4]:
        secret, guess = dice.sample(fitting(rules, []), 2)
        lines = lines_against(secret, guess, "88116"[: rules.rows])
        yield (rules.rows, rules.pegs, rules.repeats, 10), lines[: dice.randint(1, 2)]


def test_a_pico_gives_the_same_answers():
    positions = list(cases())
    printed = run_on_pico(f"""
from mastermind.engine.solver.survey import codes_left, suspects
from mastermind.engine.rules import Rules
from mastermind.engine.solver import hint
for fields, lines in {positions!r}:
    print([ask(Rules(*fields), lines) for ask in (hint, codes_left, suspects)])
""")
    assert list(map(literal_eval, printed.splitlines())) == [
        [ask(Rules(*fields), lines) for ask in (hint, codes_left, suspects)]
        for fields, lines in positions
    ]


def test_a_pico_gives_the_same_verdicts_nudges_and_puzzles():
    script = f"""
from mastermind.engine.solver.nudge import find_nudge
from mastermind.engine.puzzle import puzzle_code
from mastermind.engine.rules import CLASSIC, EXPERT
from mastermind.engine.solver.verdict import Judgement
expert = [("11223", 1, 1), ("88845", 0, 2)]
for rules, lines in (CLASSIC, {KNUTHS_GAME}), (EXPERT, expert):
    judged = Judgement(rules, lines, len(lines) - 1)
    print(judged.verdict, judged.choice.guess, judged.played.effort)
    try:
        search = find_nudge(rules, lines, [])
        while True:
            next(search)
    except StopIteration as nudge:
        print(nudge.value)
    print(judged.luck, judged.cost, puzzle_code(rules, "35162"))
"""
    with redirect_stdout(StringIO()) as desktop:
        exec(script, {})
    assert run_on_pico(script) == desktop.getvalue()


def test_a_hint_keeps_nothing_on_the_heap():
    printed = run_on_pico("""
import gc
from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver import hint

def live():
    gc.collect()
    return gc.mem_alloc()

def growth(lines):
    before = live()
    hint(CLASSIC, lines)
    return live() - before

print(growth([("1111", 0, 0), ("2222", 0, 0)]), growth([("1234", 0, 2), ("1135", 0, 2)]))
""")
    first, second = map(int, printed.split())
    assert first < 1024  # MicroPython's own one-off scraps, but not the sample or the book's file
    assert second < 128


def test_the_textbook_solver_runs_on_a_pico():
    script = "from knuth import *\nprint(score((3, 6, 3, 2), (3, 5, 2, 6)))"
    source = Path(knuth.__file__).read_bytes()
    assert run_on_pico(script, files={"knuth.py": source}).strip() == "(1, 2)"
