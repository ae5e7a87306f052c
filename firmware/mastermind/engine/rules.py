"""The rules, as data, and how a guess earns its key pegs."""

from collections import namedtuple

Code = str  # one digit for each row, top row first: "3632"
# A guess with its key pegs: how many are black (0 on the screen) and how many white (O).
Line = namedtuple("Line", ("guess", "black", "white"))

PEGS = "12345678"
MOST_ROWS = 5
MOST_GUESSES = 10

# Why a guess is refused. Each reason comes with a number, and the screens put it into words.
Reason = tuple
NO_SUCH_PEG = "no such peg"  # with the highest peg that there is
PEG_REPEATED = "peg repeated"  # with that peg
PLAYED_ALREADY = "played already"  # with the number of the earlier guess
RULED_OUT = "ruled out"  # in strict play, with the number of the guess that it does not fit


def score(secret: Code, guess: Code) -> tuple[int, int]:
    """The key pegs: how many are in the right place (black), and in a wrong one (white)."""
    black = shared = 0
    for hidden, peg in zip(secret.encode(), guess.encode()):  # bytes are quicker than letters
        black += peg == hidden
    for peg in set(guess):
        # Each hidden peg answers for one guessed peg at most.
        shared += min(secret.count(peg), guess.count(peg))
    return black, shared - black


def scored(secret: Code, guess: Code) -> Line:
    black, white = score(secret, guess)
    return Line(guess, black, white)


def first_clash(code: Code, lines: list) -> int:
    """The number of the first line that shows that this is not the code, or 0 if none does."""
    for number, (guess, black, white) in enumerate(lines, 1):
        if score(code, guess) != (black, white):
            return number
    return 0


def require(name: str, number: int, low: int, high: int) -> None:
    if type(number) is not int or not low <= number <= high:
        raise ValueError(f"These rules can have {low} to {high} {name}.")


class Rules:
    """3 to 5 rows, 3 to 8 pegs, and 1 to 10 guesses. Without repeats, a peg for every row.

    In strict play, every guess must fit all the key pegs so far.
    """

    def __init__(
        self, rows: int, pegs: int, repeats: bool, guesses: int, strict: bool = False
    ) -> None:
        require("rows", rows, 3, MOST_ROWS)
        require("pegs", pegs, 3 if repeats else rows, len(PEGS))
        require("guesses", guesses, 1, MOST_GUESSES)
        self.rows = rows
        self.pegs = pegs
        self.repeats = repeats
        self.guesses = guesses
        self.strict = strict

    def allowing(self, guesses: int) -> "Rules":
        return Rules(self.rows, self.pegs, self.repeats, guesses, self.strict)

    def made_strict(self, strict: bool) -> "Rules":
        return Rules(self.rows, self.pegs, self.repeats, self.guesses, strict)

    def fields(self) -> tuple[int, int, bool, int]:
        return self.rows, self.pegs, self.repeats, self.guesses

    def preset(self) -> str:
        """The name of the preset that has these rules, strict or not, or "" for custom ones."""
        mine = self.fields()
        for name, rules in PRESETS:
            if rules.fields() == mine:
                return name
        return ""

    def big(self) -> bool:
        """Whether the board is larger than Classic in either direction."""
        return self.rows > 4 or self.pegs > 6

    def count(self) -> int:
        """How many codes there are."""
        count = 1
        for row in range(self.rows):
            count *= self.pegs if self.repeats else self.pegs - row
        return count

    def problem_with(self, guess: Code) -> Reason | None:
        """Why these rules refuse the guess, if they do."""
        if max(guess.encode()) > ord("0") + self.pegs:
            return NO_SUCH_PEG, self.pegs
        if not self.repeats:
            for peg in guess:
                if guess.count(peg) > 1:
                    return PEG_REPEATED, int(peg)
        return None

    def is_code(self, text: object) -> bool:
        """Whether this has a peg for each row. The rules may still refuse it."""
        return isinstance(text, str) and len(text) == self.rows and not text.strip(PEGS)

    def code(self, index: int) -> Code:
        """A code for any whole number. Counting upwards visits every code once, then repeats."""
        pegs, code = list(PEGS.encode()[: self.pegs]), []  # bytes are quicker than letters
        for _ in range(self.rows):
            index, pick = divmod(index, len(pegs))
            code.append(pegs[pick] if self.repeats else pegs.pop(pick))
        return bytes(code).decode()


CLASSIC = Rules(4, 6, True, 10)
BEGINNER = Rules(4, 4, False, 10)
EXPERT = Rules(5, 8, True, 10)
PRESETS = (("classic", CLASSIC), ("beginner", BEGINNER), ("expert", EXPERT))
