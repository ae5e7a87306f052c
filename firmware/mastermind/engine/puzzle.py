"""Which code a puzzle number stands for. People write these numbers down: never change this."""

from mastermind.engine.rules import Code, Rules


def puzzle_code(rules: Rules, number: str) -> Code:
    """`number` is five digits, each 1 to 6. The number of guesses allowed makes no difference."""
    index = 0
    for digit in number:
        index = index * 6 + int(digit) - 1
    # There are 96 x 81 numbers. Each round stirs one half with the other, which can be undone,
    # so this is a shuffle of them all and no code is left out.
    high, low = divmod(index, 81)
    salt = (rules.rows * 7 + rules.pegs) * 2 + rules.repeats
    for turn in range(4):
        high = (high + stir(low, salt * 8 + turn)) % 96
        low = (low + stir(high, salt * 8 + turn + 4)) % 81
    return rules.code(high * 81 + low)


def stir(value: int, salt: int) -> int:
    """A number that looks unrelated to `value`. It stays small, so every Python agrees on it."""
    value += salt * 97
    for _ in range(3):
        value = (value % 30011) ** 2 % 30011 + 12345
    return value
