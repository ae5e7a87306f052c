"""What add-ons and modes call: `from mastermind import kit`. docs/recipes.md has examples."""

from mastermind.addons import Addons
from mastermind.drivers import font
from mastermind.drivers.drawing import pixels_of
from mastermind.play import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.engine.game import Game
    from mastermind.interfaces import Action

if not Session.running:
    raise ImportError("kit works inside the game. Run main.py, and not the add-on itself.")

addons = Addons(Session.running)
memory = addons.memory  # a dictionary that outlasts the power switch

# The red, green and blue of each peg, for lights.
COLOURS = {
    "1": (255, 80, 0),
    "2": (0, 255, 0),
    "3": (255, 0, 0),
    "4": (130, 0, 255),
    "5": (0, 0, 255),
    "6": (255, 200, 0),
    "7": (255, 60, 120),
    "8": (90, 90, 90),
}
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def say(*words: object) -> None:
    """Shows a page, wrapped to fit, until OK. Like `print`, it takes several things."""
    addons.say(" ".join([str(word) for word in words]))


def show(text: object) -> None:
    """Puts a few characters on the board, until they are changed. Six always fit."""
    addons.session.badge = str(text)
    addons.repaint()


def beep(hertz: float = 880, ms: float = 200) -> None:
    """The game does not wait for a sound. Sounds play one after another."""
    addons.ui.buzzer.play([(hertz, ms)])


def tune(notes: str, beat_ms: float = 150) -> None:
    """Plays notes such as "C E G C6:2 - F#". After a colon come the beats, and - is a rest."""
    sounds = []
    for note in notes.replace(",", " ").split():
        name, _, beats = note.partition(":")
        ms = beat_ms * float(beats or 1)
        sounds += [(pitch_of(name), ms * 0.9), (0, ms * 0.1)]  # the gap parts two of one note
    addons.ui.buzzer.play(sounds)


def pitch_of(note: str) -> float:
    """In hertz. The letter may be followed by # or b, and then by the octave, which is else 5."""
    if note == "-":
        return 0
    letter, rest = note[:1].upper(), note[1:]
    step = {"#": 1, "b": -1}.get(rest[:1], 0)
    octave = rest[abs(step) :] or "5"
    if letter not in SEMITONES_FROM_A or not octave.isdigit():
        raise ValueError(note + " is not a note. Try C, F#, Bb or C6.")
    return 440 * 2 ** (int(octave) - 4 + (SEMITONES_FROM_A[letter] + step) / 12)


def glyph(letter: str, drawing: str) -> None:
    """Adds a letter to the font, or redraws one. Use # and dots, at most 8 across and 8 down."""
    if len(letter) != 1:
        raise ValueError("A glyph stands for one letter.")
    font.add(letter, pixels_of(drawing))
    addons.repaint()


def pegs(letters: str) -> None:
    """Shows pegs 1, 2, 3 and so on as these letters."""
    if any(len(str(letter)) != 1 for letter in letters):
        raise ValueError("Each peg is one letter.")
    addons.session.own_symbols = "".join([str(letter) for letter in letters])
    addons.repaint()


def after(ms: float, function: "Action") -> None:
    """Calls the function once, after this long. Write its name with no brackets after it."""
    if not callable(function):
        raise TypeError("after needs the name of a function, with no () after it.")
    addons.call_later(ms, function)


def game() -> "Game":
    """The game being played. It has `lines`, `secret`, `over()` and `give_up()`."""
    return addons.session.game
