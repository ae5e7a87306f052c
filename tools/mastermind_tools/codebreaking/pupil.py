"""Plays a pupil's file, wherever it runs, and calls a foul when it breaks the game."""

from collections.abc import Iterable, Iterator

from mastermind.engine.rules import Code, Rules

from .codes import all_codes
from .games import Foul, Game, History, play
from .history import legal_guesses
from .player_host import Answer, Host

CURE = "Correct the file and try again."
REFILL = "If it filters a global list, fill that again at the start of each game."


def pupil_games(
    name: str, host: Host, rules: Rules, codes: Iterable[Code], opening: Code | None = None
) -> Iterator[Game]:
    """A game for each code.

    A player may roll dice, or keep notes between guesses, so it is asked for every guess of every
    game, however slow it is.
    """
    legal = set(all_codes(rules))

    def check(answer: Answer) -> Answer:
        if "failure" in answer:
            raise Foul(f"{name} {answer['failure']}", answer.get("cure", CURE))
        return answer

    def player(history: History) -> Code:
        answer = check(host.ask(history))
        if answer["guess"] not in legal:
            cure = f"Return a string of {legal_guesses(rules)}."
            raise Foul(f"{name} returned {answer['shown']}", cure)
        return answer["guess"]

    check(host.load())
    for number, code in enumerate(codes):
        try:
            yield play(rules, player, code, opening)
        except Foul as foul:
            # A list that is never refilled lasts for one game, or with luck a few.
            raise (Foul(foul.what, f"{foul.cure} {REFILL}") if 0 < number < 5 else foul) from None
