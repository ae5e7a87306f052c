"""Plays a pupil's file against every code, without making a slow one repeat itself."""

import time
from collections.abc import Iterator
from pathlib import Path

from mastermind.engine.rules import Code, Rules
from mastermind_sim.errors import Problem

from .games import Foul, Game, History, play_all
from .player_process import PlayerProcess

PATIENCE = 2.0  # seconds of play, after which it is worth seeing if answers can be reused
SPOT_CHECKS = 8


def pupil_games(path: Path, rules: Rules, opening: Code | None, seconds: float) -> Iterator[Game]:
    """A game for each code, lowest first.

    A player may roll dice, or keep notes between guesses, so it is asked for every guess of every
    game. That would take one like Knuth's many minutes. So a slow player is checked once, and if
    its guess depends on the history alone, it is not asked about the same history twice.
    """
    answers: dict[History, Code] = {}
    checked = reuse = False

    with PlayerProcess(path, rules, seconds) as process:

        def player(history: History) -> Code:
            if not (reuse and history in answers):
                answers[history] = process(history)
            return answers[history]

        start = time.monotonic()
        for game in play_all(rules, player, opening):
            yield game
            if not checked and len(answers) >= SPOT_CHECKS and time.monotonic() - start > PATIENCE:
                checked = True
                reuse = answers_alike(PlayerProcess(path, rules, seconds, quiet=True), answers)


def answers_alike(fresh: PlayerProcess, answers: dict[History, Code]) -> bool:
    """Whether a fresh copy of the player, asked out of turn, gives the answers that it gave."""
    latest_first = list(answers)[::-1][:SPOT_CHECKS]
    try:
        with fresh:
            return all(fresh(history) == answers[history] for history in latest_first)
    except (Foul, Problem):
        return False
