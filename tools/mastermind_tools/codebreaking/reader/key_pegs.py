"""Reads the key pegs that follow one guess."""

import re

from mastermind_tools.codebreaking.codes import KeyPegs


def whole(words: str) -> str:
    """A pattern for any of these words. A digit may touch one, as in 1b0w, but a letter may not."""
    return rf"(?<![a-z])(?:{words})(?![a-z])"


RIGHT_COLOUR = r"(?:(?:right|correct) (?:colou?r|peg)s?,? (?:(?:and|but|in|the|a) )*)?"
PLACE = r"[ _-](?:place|position|spot|row)s?"
RED = whole("reds?") + "|[🟥🔴❤]"  # many sets have red key pegs in place of black
BLACK = whole(rf"{RIGHT_COLOUR}(?:right|correct){PLACE}|blacks?|bulls?|exact") + "|[⚫⬛●■🖤✓✔✅]"
WHITE = whole(rf"{RIGHT_COLOUR}wrong{PLACE}|whites?|cows?|misplaced|partial") + "|[⚪⬜○◯□🤍]"

NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# These only hold the rest together.
FILLER = (
    whole(
        "guess(?:es)?|try|turn|move|round|attempt|number|score|result|answer|feedback|response"
        "|key|pegs?|and|with|in|the|a(?= wrong)|got|gave|gives|scored|scores"
    )
    + r"|[-=]>|[\s.,;:=/\\|_()\[\]{}'\"`*#!&~<>@^→⇒·“”\u2018\u2019\u00d7]"
)
TWO_NUMBERS = "needs two numbers after it: the black key pegs, then the white"
TOKEN = re.compile(
    rf"(?P<black>{BLACK}|{RED})|(?P<white>{WHITE})|(?P<filler>{FILLER}|-)"
    rf"|(?P<number>[0-9]+|{whole('|'.join(NUMBERS))})|(?P<letters>{whole('[bwr]+|a|c')})"
    r"|(?P<unknown>[^\W\d]+|.)"
)
# A is for the right place and B for a wrong one, as in 1A0B. Elsewhere B is for black or bulls.
USES_A = re.compile(r"[0-9] ?a(?![a-z]| wrong)|(?<![a-z])a[ :=]?[0-9]")
# Plus is for the right place and minus for a wrong one: as marks, or before or after each number.
SIGNS = re.compile(r"\++-*|\+\d(,?-\d)?|-\d,?\+\d|\d\+(,?\d-)?|\d-,?\d\+")
EDGES = " \n.,;:=|/()[]{}'\"`→"


class Unclear(Exception):
    """What is wrong with a guess or its key pegs, to follow its name in a sentence."""


def bare_form(text: str) -> str:
    return re.sub("^[-=]> ?", "", text.strip(EDGES))


def are_device_marks(text: str) -> bool:
    bare = bare_form(text)
    return bool(re.fullmatch("[0o ]+", bare)) and ("o" in bare or bare.count("0") > 2)


def read_key_pegs(text: str, white_first: bool, b_is_white: bool, marks: bool) -> KeyPegs:
    """`white_first` is for two bare numbers, under a heading that says so. `marks` is for a game
    in which some guess has its key pegs as the device shows them."""
    bare = bare_form(text)
    if re.fullmatch("none|nothing|no (key )?pegs", bare):
        return 0, 0
    if are_device_marks(text):
        return bare.count("0"), bare.count("o")
    if re.fullmatch("00?", bare) or (marks and re.fullmatch("0 +0", bare)):
        raise Unclear(f"could have no key pegs or {bare.count('0')} black, so it {TWO_NUMBERS}")
    if re.fullmatch(r"[0-9]\+[0-9]", bare):
        text = bare.replace("+", ",")
    elif "+" in bare:
        if not SIGNS.fullmatch(bare.replace(" ", "")):
            raise Unclear(f"has signs with no single meaning, so it {TWO_NUMBERS}")
        text = bare = bare.replace("+", "●").replace("-", "○")
    if re.search(r"[^\w]-[0-9]", text):
        raise Unclear(f"has a minus sign, and {TWO_NUMBERS}")

    tokens = tokens_in(text, b_is_white)
    shape = "".join(kind for kind, _ in tokens)
    colours = shape.replace("n", "")
    counts = [NUMBERS[it] if it in NUMBERS else int(it) for kind, it in tokens if kind == "n"]
    if shape == "nn":
        return (counts[1], counts[0]) if white_first else (counts[0], counts[1])
    # A lone 0 beside a mark might be a mark itself, as it is on the device.
    if counts == [0]:
        raise Unclear(TWO_NUMBERS)
    if re.fullmatch("(n[bw])+|([bw]n)+", shape) and len(set(colours)) == len(colours):
        named = dict(zip(colours, counts, strict=True))
        return named.get("b", 0), named.get("w", 0)
    # One mark for each key peg. A third kind of mark might be a key peg or an empty hole.
    other_marks = re.search(rf"[-*#~<>@^\u00d7]|{whole('a|c')}", bare.lstrip("- "))
    if colours and not counts and len(set(tokens)) == len(set(colours)) and not other_marks:
        return colours.count("b"), colours.count("w")
    raise Unclear(TWO_NUMBERS)


def tokens_in(text: str, b_is_white: bool = False) -> list[tuple[str, str]]:
    """Each word that counts, after its kind: "n" for a number, "b" for black or "w" for white."""
    tokens = []
    for found in TOKEN.finditer(text):
        kind, word = found.lastgroup, found[0]
        if kind == "unknown":
            raise Unclear(f"has {word[:20]!r}, which has no single meaning here")
        if kind == "number" and word.isdigit() and len(word) > 1:
            raise Unclear(TWO_NUMBERS)
        if kind == "letters":
            if b_is_white and "b" in word and not USES_A.search(text):
                raise Unclear("has a B that could be black, or the wrong place as in 1A0B")
            black = "ar" if b_is_white else "abr"
            tokens += [("b" if letter in black else "w", letter) for letter in word]
        elif kind in ("black", "white", "number"):
            tokens.append((kind[0], word))
    return tokens
