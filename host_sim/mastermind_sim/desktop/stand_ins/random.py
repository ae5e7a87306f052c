"""MicroPython's `random`, which follows a device's seed. Its numbers differ from a board's."""

from random import Random

_dice = Random(globals()["program"].chip.noise.getrandbits(64))

choice, getrandbits, randint = _dice.choice, _dice.getrandbits, _dice.randint
random, randrange, seed, uniform = _dice.random, _dice.randrange, _dice.seed, _dice.uniform
