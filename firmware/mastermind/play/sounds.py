"""What the game sounds like. A note is hertz and milliseconds, and 0 hertz is a rest."""

from mastermind.drivers.buzzer import Buzzer

# A piezo is loudest between 2000 and 4000 hertz, and hardly sounds below 500.
BLACK_PEG = [(2093, 30), (0, 60)]
WHITE_PEG = [(1047, 30), (0, 60)]
NO_PEGS = [(523, 60)]
WIN = [(1047, 90), (1319, 90), (1568, 90), (2093, 240)]
LOSS = [(0, 100), (784, 150), (659, 150), (523, 300)]
TICK = [(1568, 20)]


def play(buzzer: Buzzer, event: str, *details: int) -> None:
    """For one of the game's announcements."""
    if event == "guess":
        _guess, black, white = details
        buzzer.stop()  # so that the sounds keep up with a quick player
        buzzer.play((BLACK_PEG * black + WHITE_PEG * white)[:-1] or NO_PEGS)
    elif event == "win":
        buzzer.stop()  # every key peg is black, so there is nothing to count
        buzzer.play(WIN)
    elif event == "loss":
        buzzer.play(LOSS)
    elif event == "hurry":
        buzzer.play(TICK)
