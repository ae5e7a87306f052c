from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.records import classic_par
from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver.survey import par

CODES = [CLASSIC.code(number) for number in range(1296)]


@given(st.sampled_from(CODES))
def test_the_table_has_the_solvers_par(code):
    assert classic_par(code) == par(CLASSIC, code), "Run: python -m mastermind_tools.pars"


def test_the_table_adds_up_to_the_optimum():
    assert sum(map(classic_par, CODES)) == 5626
