"""Which code a puzzle number stands for. People write these numbers down: never change this."""

from mastermind.engine.rules import CLASSIC, Code, Rules

NUMBERS = 6**5


def puzzle_code(rules: Rules, number: str) -> Code:
    """`number` is five digits, each 1 to 6. The number of guesses allowed makes no difference."""
    return code_at(rules, index_of(number))


def code_at(rules: Rules, index: int) -> Code:
    """The same, for a puzzle's index: 0 for 11111, 1 for 11112, and so on."""
    salt = salt_for(rules)
    index = shuffle(index, 96, 81, salt)
    if rules.big():
        # The numbers do not go round the codes a whole number of times. Shuffling the codes as
        # well keeps those that miss a turn from all ending in a high peg.
        codes = rules.count()
        highs = rules.pegs * (rules.pegs if rules.repeats else rules.pegs - 1)
        index = shuffle(index % codes, highs, codes // highs, salt + 128)
    return rules.code(index)


def classic_number(code: Code) -> str:
    """A number for which `puzzle_code` gives this Classic code. It undoes the shuffle."""
    high, low = divmod(index_of("".join(reversed(code))), 81)
    salt = salt_for(CLASSIC)
    for turn in (3, 2, 1, 0):
        low = (low - scramble(high, salt * 8 + turn + 4)) % 81
        high = (high - scramble(low, salt * 8 + turn)) % 96
    return number_at(high * 81 + low)


def next_number(number: str) -> str:
    """One that looks unrelated. The step shares no factor with 7776, so each gets its turn."""
    return number_at((index_of(number) + 3001) % NUMBERS)


def index_of(digits: str) -> int:
    index = 0
    for digit in digits.encode():
        index = index * 6 + digit - ord("1")
    return index


def number_at(index: int) -> str:
    """The index in base 6, with 1 added to each of its five digits."""
    return str(sum([(index // 6**place % 6 + 1) * 10**place for place in range(5)]))


def salt_for(rules: Rules) -> int:
    return (rules.rows * 7 + rules.pegs) * 2 + rules.repeats


def shuffle(index: int, highs: int, lows: int, salt: int) -> int:
    """Where `index` goes when all the numbers below highs x lows are shuffled.

    This is a Feistel network. Each round scrambles one half with the other, which can be undone,
    so no two numbers meet.
    """
    high, low = divmod(index, lows)
    for turn in range(4):
        high = (high + scramble(low, salt * 8 + turn)) % highs
        low = (low + scramble(high, salt * 8 + turn + 4)) % lows
    return high * lows + low


def scramble(value: int, salt: int) -> int:
    """A number that looks unrelated to `value`. It stays small, so every Python agrees on it."""
    value += salt * 97
    for _ in range(3):
        value = (value % 30011) ** 2 % 30011 + 12345
    return value
