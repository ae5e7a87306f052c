"""Prints the firmware's engine/pars.txt, which has to be made again if the solver changes."""

from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver.survey import par
from mastermind_tools.codebreaking.codes import all_codes

if __name__ == "__main__":
    print("".join(str(par(CLASSIC, code)) for code in all_codes(CLASSIC)))
