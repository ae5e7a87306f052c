"""The built-in codebreakers, which are the ones to beat, and how many guesses they need."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from mastermind.engine.rules import CLASSIC, Code, Rules
from mastermind.engine.solver import choose
from mastermind.engine.solver.candidates import Candidates
from mastermind_tools.codebreaking.codes import Line, all_codes, name_of, split

History = tuple[Line, ...]
Game = list[Code]  # its guesses, the code last
Chooser = Callable[[History, list[Code]], Code]  # the next guess, given the codes that fit
Lengths = Counter[int]  # for each number of guesses, how many codes took that many

DEVICE = "The device"
# Under the classic rules. Playing these games takes many seconds, so a test does that instead.
KNUTH: Lengths = Counter({1: 1, 2: 6, 3: 62, 4: 533, 5: 694})


def play_all(rules: Rules, chooser: Chooser, opening: Code | None = None) -> Iterator[Game]:
    """A game for each code, in no order and of any length. Each position is met only once."""

    def games(history: History, codes: list[Code]) -> Iterator[Game]:
        guess = opening if opening and not history else chooser(history, codes)
        for key_pegs, group in split(codes, guess).items():
            if group == [guess]:
                yield [*(line[0] for line in history), guess]
            else:
                yield from games((*history, (guess, *key_pegs)), group)

    return games((), all_codes(rules))


def device(rules: Rules) -> Chooser:
    """The firmware's own solver."""

    @cache
    def candidates(history: History) -> Candidates:
        return candidates(history[:-1]).after(history[-1:]) if history else Candidates(rules)

    return lambda history, codes: codes[0] if len(codes) == 1 else choose(candidates(history))


def lengths_of(games: Iterable[Game]) -> Lengths:
    return Counter(map(len, games))


def total(lengths: Lengths) -> int:
    return sum(lengths.elements())


def textbook_rivals(rules: Rules) -> dict[str, Lengths]:
    rivals = {"First code that fits": lengths_of(play_all(rules, lambda _, codes: codes[0]))}
    if name_of(rules) == name_of(CLASSIC):
        rivals["Knuth"] = KNUTH
    return rivals


def the_device(rules: Rules) -> dict[str, Lengths]:
    return {DEVICE: lengths_of(play_all(rules, device(rules)))}
