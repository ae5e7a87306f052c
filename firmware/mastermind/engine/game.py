"""One game. Every mode plays this same game, and only its own methods change it."""

from mastermind.engine.rules import (
    PLAYED_ALREADY,
    RULED_OUT,
    Code,
    Line,
    Reason,
    Rules,
    first_clash,
    scored,
)

MISSED = "-"  # in every row of a guess whose time ran out


def deep_copy(value: "Any") -> "Any":
    """Later changes to the original, or to a list inside it, do not alter the copy."""
    kind = type(value)
    if kind is dict:
        return {key: deep_copy(item) for key, item in value.items()}
    return kind(map(deep_copy, value)) if kind is list or kind is tuple else value


class Game:
    def __init__(self, rules: Rules, mode: str, counts: bool = False) -> None:
        self.rules = rules
        self.mode = mode  # the name of its file in modes/
        self.counts = counts  # whether its result belongs in the records
        self.secret = ""  # empty until it is made, and for as long as only a person knows it
        self.lines: list[Line] = []
        self.helped = False
        self.given_up = False
        self.memory: dict = {}  # whatever else its mode has to remember
        self.news: list[tuple] = []  # what it has announced, until the app passes that on

    # Questions

    def won(self) -> bool:
        return bool(self.lines) and self.lines[-1].black == self.rules.rows

    def over(self) -> bool:
        return self.given_up or len(self.lines) >= self.rules.guesses or self.won()

    def cost(self) -> int:
        """The guesses that it took. A code that is not found costs one more than were allowed."""
        return len(self.lines) if self.won() else self.rules.guesses + 1

    def is_scored_truly(self) -> bool:
        """Whether the secret fits every clue."""
        return not self.lines or (bool(self.secret) and not first_clash(self.secret, self.lines))

    def code(self) -> Code:
        """The code, if the device knows it. Where only a person knew it, a win gives it away."""
        return self.lines[-1].guess if self.won() else self.secret

    def clues(self) -> list[Line]:
        """The lines that tell something: all but those that were missed."""
        return [line for line in self.lines if MISSED not in line.guess]

    def snapshot(self) -> tuple:
        """Something to compare with later, to see whether the game has changed."""
        return self.secret, self.lines[:], self.given_up, self.helped, deep_copy(self.memory)

    def is_like(self, snapshot: tuple) -> bool:
        return snapshot == (self.secret, self.lines, self.given_up, self.helped, self.memory)

    def problem_with(self, guess: Code) -> Reason | None:
        """Why the guess cannot be played now, if it cannot."""
        for number, line in enumerate(self.lines, 1):
            if line.guess == guess:
                return PLAYED_ALREADY, number
        problem = self.rules.problem_with(guess)
        if self.rules.strict and not problem and (clash := first_clash(guess, self.lines)):
            return RULED_OUT, clash
        return problem

    # Changes

    def hide(self, code: Code) -> None:
        if code != "" and not self.rules.is_code(code):
            raise ValueError(repr(code) + " cannot be the code.")
        self.secret = code

    def set_up(self, rules: Rules, code: Code, lines: list[Line]) -> None:
        """Begins from a position. Nobody has played its lines, so they are not announced."""
        for guess, _black, _white in lines:
            if len(guess) != rules.rows:
                raise ValueError(f"The guess {guess} needs {rules.rows} pegs.")
        self.rules, self.lines = rules, [Line(*line) for line in lines]
        self.hide(code)

    def play(self, guess: Code) -> Line:
        """Plays a guess against the secret."""
        if not len(guess) == len(self.secret) == self.rules.rows:
            raise ValueError(f"The code and the guess need {self.rules.rows} pegs each.")
        line = scored(self.secret, guess)
        self.add(line)
        return line

    def add(self, line: Line) -> None:
        """Plays a guess whose key pegs are known already."""
        if self.over():
            raise ValueError("The game is over, so it takes no more guesses.")
        self.lines.append(line)
        if MISSED not in line.guess:
            self.announce("guess", line.guess, line.black, line.white)
        self.announce_any_ending()

    def miss(self) -> None:
        """Uses up a guess without playing one."""
        self.add(Line(MISSED * self.rules.rows, 0, 0))

    def take_back(self) -> None:
        self.lines.pop()

    def correct(self, index: int, line: Line) -> None:
        """Replaces a line that was misheard. A win leaves no room for lines after it."""
        was_won = self.won()
        self.lines[index] = line
        if line.black == self.rules.rows:
            del self.lines[index + 1 :]
            if not was_won:
                self.announce_any_ending()

    def remember(self, name: str, value: object) -> None:
        """For the player's aids. Their names start with _, to keep clear of a mode's own."""
        self.memory[name] = value

    def take_hint(self) -> None:
        self.helped = True
        self.announce("hint")

    def give_up(self) -> None:
        if not self.over():
            self.given_up = True
            self.announce_any_ending()

    def announce_any_ending(self) -> None:
        if self.won():
            self.announce("win", len(self.lines))
        elif self.over():
            self.announce("loss")

    def announce(self, *event: object) -> None:
        self.news.append(event)
