"""Every fact and every proof, checked by trying all the codes."""

from itertools import combinations

from codebreaker_cases import fitting, lines_against, positions
from hypothesis import assume, given

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, PEGS
from mastermind.engine.solver.candidates import Candidates
from mastermind.engine.solver.nudge import (
    ABSENT,
    NOT_THERE,
    NOT_TWICE,
    ONE_OF,
    PLACED,
    PRESENT,
    SHARED,
    facts,
    find_nudge,
    worth_telling,
)

MEANINGS = {
    ABSENT: lambda code, peg, row: peg not in code,
    PLACED: lambda code, peg, row: code[row] == peg,
    PRESENT: lambda code, peg, row: peg in code,
    NOT_THERE: lambda code, peg, row: code[row] != peg,
    NOT_TWICE: lambda code, peg, row: code.count(peg) < 2,
}


def nudge(rules, lines, told=()):
    search = find_nudge(rules, lines, list(told))
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def holds(fact, codes):
    kind, peg, row = fact
    return all(MEANINGS[kind](code, peg, row) for code in codes)


@given(positions())
def test_the_facts_are_all_those_that_every_fitting_code_shares(position):
    rules, lines = position
    codes = fitting(rules, lines)
    claims = [
        (kind, peg, row)
        for kind in MEANINGS
        for peg in PEGS[: rules.pegs]
        for row in range(rules.rows if kind in (PLACED, NOT_THERE) else 1)
    ]
    assert facts(Candidates(rules, lines)) == [fact for fact in claims if holds(fact, codes)]


@given(positions())
def test_a_proof_proves_its_fact_and_no_fact_as_strong_has_a_shorter_one(position):
    rules, lines = position
    assume(lines)
    fact, proof = nudge(rules, lines)
    kind, pegs, count = fact
    codes = fitting(rules, [lines[index] for index in proof])
    if kind >= SHARED:
        assert not worth_telling(rules, lines)
        shared = {len(set(code) & set(pegs)) for code in codes}
        assert shared == {count} if kind == SHARED else 0 not in shared
        return
    assert holds(fact, codes)
    rivals = [it for it in worth_telling(rules, lines) if it[0] < NOT_THERE or kind >= NOT_THERE]
    for fewer in combinations(lines, len(proof) - 1):
        codes = fitting(rules, fewer)
        assert not any(holds(rival, codes) for rival in rivals)


def test_asking_again_brings_every_other_fact_before_the_first_comes_round():
    lines, told = lines_against("3643", "1123", "1445", "2426"), []
    assert nudge(CLASSIC, lines) == ((ABSENT, "2", 0), [0, 2])
    for _ in worth_telling(CLASSIC, lines):
        told.append(nudge(CLASSIC, lines, told)[0])
    assert sorted(told) == worth_telling(CLASSIC, lines)
    assert nudge(CLASSIC, lines, told)[0] == told[0]
    assert nudge(EXPERT, [("88888", 1, 0)]) == ((PRESENT, "8", 0), [0])


def test_the_words_hold_when_pegs_repeat():
    assert nudge(CLASSIC, lines_against("1111", "1122")) == ((ONE_OF, "12", 0), [0])


def test_what_the_rules_say_anyway_is_no_nudge():
    assert nudge(BEGINNER, [("1234", 1, 3)]) == ((SHARED, "1234", 4), [0])
