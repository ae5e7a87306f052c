"""What add-ons and modes call: `from mastermind import kit`. docs/recipes.md has examples."""

import sys

from mastermind.drivers import font
from mastermind.drivers.drawing import pixels_of
from mastermind.kit.runner import Addons
from mastermind.play import Session

if not Session.running:
    raise ImportError("kit works inside the game. Run main.py, and not the add-on itself.")

addons = Addons(Session.running)
memory = addons.memory  # a dictionary that outlasts the power switch

# From here on, `import machine` gives a maker the one that guards the game's pins.
__import__("mastermind.kit.guard")
sys.modules["machine"] = sys.modules["umachine"] = sys.modules["mastermind.kit.guard"]

KEYS = ("1", "2", "3", "4", "5", "6", "7", "8", "r1", "r2", "r3", "r4", "ok", "menu")
MOST_KEYS = 200  # that may be waiting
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
    addons.set_look("badge", str(text))


def beep(hertz: float = 880, ms: float = 200) -> None:
    """The game does not wait for a sound. Sounds play one after another."""
    addons.request()
    addons.ui.buzzer.play([(hertz, ms)])


def tune(notes: str, beat_ms: float = 150) -> None:
    """Plays notes such as "C E G C6:2 - F#". After a colon come the beats, and - is a rest."""
    sounds = []
    for note in notes.replace(",", " ").split():
        name, _, beats = note.partition(":")
        ms = beat_ms * float(beats or 1)
        sounds += [(pitch_of(name), ms * 0.9), (0, ms * 0.1)]  # the gap parts two of one note
    addons.request()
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
    addons.ui.redraw()
    addons.request()


def pegs(letters: str) -> None:
    """Shows pegs 1, 2, 3 and so on as these letters."""
    if any(len(str(letter)) != 1 for letter in letters):
        raise ValueError("Each peg is one letter.")
    addons.set_look("pegs", "".join([str(letter) for letter in letters]))


def after(ms: float, function: "Action") -> None:
    """Calls the function once, after this long. Write its name with no brackets after it."""
    addons.call_later(max(1, ms), checked(function, "after"))


def game() -> "Game":
    """The game being played. It has `lines`, `secret`, `over()` and `give_up()`."""
    return addons.session.state.game


def press(keys: object) -> None:
    """As if these keys were tapped, such as "1 1 2 2 ok"."""
    names = str(keys).lower().replace(",", " ").split()
    for name in names:
        if name not in KEYS:
            raise ValueError(name + " is not a key. Use 1 to 8, r1 to r4, ok or menu, with spaces.")
    if len(addons.keys) + len(names) > MOST_KEYS:
        raise ValueError("Too many keys are waiting. Use kit.after in place of a loop.")
    addons.keys += names
    addons.request()


def draw(paint: "Callable", every_ms: float | None = None) -> None:
    """Shows what `paint(pixels)` draws: at once, after each key, and this often. MENU ends it."""
    from mastermind.kit.pictures import Drawing

    drawing = Drawing(addons.ui, addons.caller(), checked(paint, "draw"), every_ms)
    addons.call_later(0, lambda: addons.show_drawing(drawing))


def close() -> None:
    """Ends what `draw` began, and brings the game back."""
    addons.call_later(0, lambda: addons.show_drawing(None))


def picture(source: str) -> "Picture":
    """Something to `blit`, from a drawing in dots and #s or from the name of a PBM file."""
    from mastermind.kit import pictures

    return pictures.drawn(source) if not source.strip(".# \t\r\n") else pictures.read(source)


def ask(question: object, then: "Callable[[str], object]") -> None:
    """The player spells a short text, and `then(text)` is called. MENU gives no answer."""
    from mastermind.kit.spelling import Spelling

    file, then = addons.caller(), checked(then, "ask")
    page = Spelling(addons.ui, str(question), lambda text: addons.call_later(0, then, file, text))
    addons.say(page)


def menu(title: object, function: "Action") -> None:
    """Adds an item to the Mode menu."""
    file, function = addons.caller(), checked(function, "menu")

    def choose() -> None:
        addons.ui.home()
        addons.call_later(0, function, file)

    addons.items[str(title)] = choose


def checked(function: "Callable", call: str) -> "Callable":
    if not callable(function):
        raise TypeError(call + " needs the name of a function, with no () after it.")
    return function
