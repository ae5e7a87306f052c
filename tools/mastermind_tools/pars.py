"""Prints the firmware's engine/pars.txt, which has to be made again if the solver changes."""

from itertools import product

from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver.par import par

if __name__ == "__main__":
    print("".join(str(par(CLASSIC, "".join(code))) for code in product("123456", repeat=4)))
