"""Every fact and every proof, checked by trying all the codes."""

from codebreaker_cases import fitting, lines_against, positions
from hypothesis import assume, given

from mastermind.engine.rules import BEGINNER, CLASSIC, EXPERT, PEGS, score
from mastermind.engine.solver.candidates import Candidates
from mastermind.engine.solver.nudge import (
    ABSENT,
    NOT_THERE,
    NOT_TWICE,
    PLACED,
    PRESENT,
    SHARED,
    facts,
    nudge,
)

MEANINGS = {
    ABSENT: lambda code, peg, row: peg not in code,
    PLACED: lambda code, peg, row: code[row] == peg,
    PRESENT: lambda code, peg, row: peg in code,
    NOT_THERE: lambda code, peg, row: code[row] != peg,
    NOT_TWICE: lambda code, peg, row: code.count(peg) < 2,
}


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
def test_a_proof_proves_its_fact_and_needs_every_guess_in_it(position):
    rules, lines = position
    assume(lines)
    fact, proof = nudge(rules, lines)
    if fact[0] == SHARED:
        assert facts(Candidates(rules, lines)) == facts(Candidates(rules))
        assert {sum(score(code, fact[1])) for code in fitting(rules, lines[-1:])} == {fact[2]}
        return
    assert holds(fact, fitting(rules, [lines[index] for index in proof]))
    for spare in proof:
        assert not holds(fact, fitting(rules, [lines[index] for index in proof if index != spare]))


def test_each_guess_brings_a_new_nudge():
    lines = lines_against("3615", "1122", "4444", "5566")
    assert nudge(CLASSIC, lines[:2]) == ((ABSENT, "4", 0), [1])
    assert nudge(CLASSIC, lines)[1][-1] == 2
    assert nudge(EXPERT, [("88888", 1, 0)]) == ((PRESENT, "8", 0), [0])


def test_what_the_rules_say_anyway_is_no_nudge():
    assert nudge(BEGINNER, [("1234", 1, 3)]) == ((SHARED, "1234", 4), [0])
