"""The codebreakers to beat, and how many guesses they need."""

from collections import Counter
from collections.abc import Iterable

from mastermind.engine.rules import CLASSIC, Rules

from .codes import name_of
from .games import Game, device, play_all

DEVICE = "The device"
Lengths = Counter[int]  # for each number of guesses, how many codes took that many

# Under the classic rules. Playing these games takes many seconds, so a test does that instead.
KNUTH: Lengths = Counter({1: 1, 2: 6, 3: 62, 4: 533, 5: 694})


def lengths_of(games: Iterable[Game]) -> Lengths:
    return Counter(map(len, games))


def total(lengths: Lengths) -> int:
    return sum(lengths.elements())


def textbook_rivals(rules: Rules) -> dict[str, Lengths]:
    rivals = {"First code that fits": lengths_of(play_all(rules, lambda _, codes: codes[0]))}
    if name_of(rules) == name_of(CLASSIC):
        rivals["Knuth"] = KNUTH
    return rivals


def devices_lengths(rules: Rules) -> Lengths:
    return lengths_of(play_all(rules, device(rules)))
