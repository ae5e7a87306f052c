"""The question before a game is given up for one of another mode, or under other rules."""

from mastermind.play import Session
from mastermind.ui.pages import Question
from mastermind.words import _


def start(session: Session, mode: str) -> None:
    state, game, ui = session.state, session.game, session.ui

    def leave() -> None:
        if game.over() or not (game.lines or game.secret):
            session.new_game(mode)
        else:  # the code is shown first
            state.next_mode = mode
            session.mode.give_up()

    def keep() -> None:
        state.parked = game
        session.new_game(mode)

    question = Question(ui, session.mode.at_stake(), leave, ui.home)
    if game.mode == "solo" and mode != "solo" and not state.parked:
        question.text += "\n3 " + _("Keep for later")
        question.keys["3"] = keep
    ui.push(question)
