"""Plays a pupil's file, wherever it runs, and says where and why if it breaks the game."""

from collections.abc import Iterable, Iterator

from mastermind.engine.rules import Code, Rules, score
from mastermind_sim.errors import Problem

from .codes import Line, legal_guesses, written
from .games import Game
from .player_host import Answer, Host

CURE = "Correct the file and try again."
REFILL = " If it filters a global list, fill that again at the start of each game."


def pupil_games(
    name: str, host: Host, rules: Rules, codes: Iterable[Code], opening: Code | None = None
) -> Iterator[Game]:
    """A game for each code.

    A player may roll dice, or keep notes between guesses, so it is asked for every guess of every
    game, however slow it is.
    """
    if "failure" in (loaded := host.load()):
        raise Problem(f"{name} {loaded['failure']}. {loaded.get('cure', CURE)}")
    for number, secret in enumerate(codes):
        history: list[Line] = [(opening, *score(secret, opening))] if opening else []
        while not history or history[-1][0] != secret:
            answer = next_answer(host, rules, history)
            if "failure" in answer:
                so_far = f"the history {written(history)}" if history else "an empty history"
                # A list that is never refilled lasts for one game, or with luck a few.
                cure = answer.get("cure", CURE) + (REFILL if 0 < number < 5 else "")
                raise Problem(
                    f"{name} {answer['failure']}, against the code {secret} with {so_far}. {cure}"
                )
            history.append((answer["guess"], *score(secret, answer["guess"])))
        yield [line[0] for line in history]


def next_answer(host: Host, rules: Rules, history: list[Line]) -> Answer:
    """A guess that the rules allow, or else a failure."""
    if len(history) == rules.guesses:
        cure = "Make it use the key pegs in the history to choose a new guess."
        return {"failure": f"had not won after {rules.guesses} guesses", "cure": cure}
    answer = host.ask(history)
    guess = answer.get("guess", "")
    if "failure" in answer or (rules.is_code(guess) and not rules.problem_with(guess)):
        return answer
    cure = f"Return a string of {legal_guesses(rules)}."
    return {"failure": f"returned {answer['shown']}", "cure": cure}
