"""The rules, as data, and how a guess earns its key pegs."""

Code = str  # one digit for each row, top row first: "3632"

PEGS = "123456"


def score(secret: Code, guess: Code) -> tuple[int, int]:
    """The key pegs: how many are in the right place (black), and in a wrong one (white)."""
    black = shared = 0
    for row in range(len(secret)):
        black += guess[row] == secret[row]
    for peg in set(guess):
        # Each hidden peg answers for one guessed peg at most.
        shared += min(secret.count(peg), guess.count(peg))
    return black, shared - black


class Rules:
    """3 or 4 rows, 3 to 6 pegs, and 1 to 10 guesses. Without repeats, a peg for every row."""

    def __init__(self, rows: int, pegs: int, repeats: bool, guesses: int) -> None:
        if not (3 <= rows <= 4 and (3 if repeats else rows) <= pegs <= 6 and 1 <= guesses <= 10):
            raise ValueError("bad rules")
        self.rows = rows
        self.pegs = pegs
        self.repeats = repeats
        self.guesses = guesses

    def fields(self) -> tuple[int, int, bool, int]:
        return self.rows, self.pegs, self.repeats, self.guesses

    def problem_with(self, guess: Code) -> str | None:
        """Why these rules refuse the guess, in words that fit beside the board."""
        if max(guess) > PEGS[self.pegs - 1]:
            return "No\npeg " + max(guess)
        if not self.repeats and len(set(guess)) < len(guess):
            return "No\npeg\ntwice"
        return None

    def code(self, index: int) -> Code:
        """A code for any whole number. Counting upwards visits every code once, then repeats."""
        pegs = list(PEGS[: self.pegs])
        code = ""
        for _ in range(self.rows):
            index, pick = divmod(index, len(pegs))
            code += pegs[pick] if self.repeats else pegs.pop(pick)
        return code


CLASSIC = Rules(4, 6, True, 10)
BEGINNER = Rules(4, 4, False, 10)
