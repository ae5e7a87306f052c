"""Reads a game as people write or paste it. Nothing is skipped, and nothing is guessed at.

It finds the guesses, and all that lies between two of them is the first one's key pegs.
"""

import argparse
import os
import re
import sys
import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver.survey import codes_left, suspects
from mastermind_sim.errors import Problem
from mastermind_sim.text_file import read_text
from mastermind_tools.codebreaking.codes import KeyPegs, Line, written

MOST_KB, MOST_GUESSES = 20, 50


def whole(words: str) -> str:
    """A pattern for any of these words. A digit may touch one, as in 1b0w, but a letter may not."""
    return rf"(?<![a-z])(?:{words})(?![a-z])"


# For each peg in turn: its names, and its pictures.
COLOURS = [
    ("orange", "🟧🟠🧡"),
    ("green", "🟩🟢💚"),
    ("red", "🟥🔴❤"),
    ("purple|violet", "🟪🟣💜"),
    ("blue", "🟦🔵💙"),
    ("yellow", "🟨🟡💛"),
    ("pink", "🩷"),
    ("grey|gray", "🩶"),
]
PEG_PATTERNS = [f"{whole(names)}|[{pictures}]" for names, pictures in COLOURS]
COLOUR = f"(?:{'|'.join(PEG_PATTERNS)})"
GAP = r"""[ ,;|'"-]{0,4}"""  # between two pegs of a guess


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
LAST_NUMBER = re.compile(rf"(?<![0-9])([0-9]{{1,2}})(?:{FILLER}|-){{1,20}}\Z")


class Unclear(Exception):
    """What is wrong with a guess or its key pegs, to follow its name in a sentence."""


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="*",
        metavar="GUESS=BLACK,WHITE",
        help="each guess so far, with its pegs in the right place (black, 0 on the device) "
        "and in a wrong place (white, O); or a file that holds them; or first of all -, for a pipe",
    )


def read_game(rules: Rules, words: list[str]) -> tuple[list[Line], Callable[[Code], str]]:
    """The guesses, which some code fits, and how to write a code in the same way as they are."""
    text = game_text(words)
    lines = read_guesses(rules, text)
    if 0 in codes_left(rules, lines):
        raise Problem(contradiction(rules, lines))
    return lines, partial(spelt_as_in, rules, text)


def game_text(words: list[str]) -> str:
    """The game in a command's arguments or the files that they name, or else in a pipe."""
    piped = sys.stdin and sys.stdin.readable() and not sys.stdin.isatty()
    texts = [text_of(word, alone=len(words) == 1) for word in words]
    if words == ["-"] or (piped and (not words or words[0] == "-")):
        texts[:1] = [read_text(sys.stdin.buffer, "The piped game", MOST_KB) + "\n"]
    text = " ".join(texts)
    if len(text) > MOST_KB * 1000:
        raise Problem(f"The game is longer than the limit of {MOST_KB} KB. Give one game.")
    return text


def text_of(word: str, alone: bool) -> str:
    # Among other words, `1` or `red` is part of the game even if a file has that name.
    has_suffix = re.fullmatch(r"[^=\n]*[^\W\d][^=\n]*\.[a-z]{2,4}", word[-200:], re.IGNORECASE)
    if has_suffix or (alone and os.path.exists(word)):  # noqa: PTH110 (Path fails on long words)
        with Path(word).open("rb") as file:
            return f"\n{read_text(file, word, MOST_KB)}\n"
    return word


def contradiction(rules: Rules, lines: list[Line]) -> str:
    cause = f"No code fits once guess {codes_left(rules, lines).index(0) + 1} is counted."
    numbers = [str(index + 1) for index in suspects(rules, lines)]
    if not numbers:
        return f"{cause} At least two guesses are wrong, so check the key pegs of them all."
    either = " or ".join(filter(None, [", ".join(numbers[:-1]), numbers[-1]]))
    return f"{cause} Check the key pegs of guess {either}."


# Guesses


def read_guesses(rules: Rules, text: str) -> list[Line]:
    """Each guess with its key pegs. Anything that has no single meaning is a Problem."""
    text = tidy(text)
    guesses = list(islice(guess_pattern(rules).finditer(text), MOST_GUESSES + 1))
    if len(guesses) > MOST_GUESSES:
        raise Problem(f"There are more than {MOST_GUESSES} guesses here. Give one game.")
    if not guesses:
        if text:
            raise Problem(f"There is no guess in {quoted(text)}. {advice(rules)}")
        return []

    heading, first_number = split_number(text[: guesses[0].start()])
    if first_number not in (None, 0, 1):
        raise Problem(f"The first guess is numbered {first_number}. Give them all, from 1 upwards.")
    white_first = read_heading(rules, heading)
    b_is_white = bool(USES_A.search(text))
    ends = [guess.start() for guess in guesses[1:]] + [len(text)]
    after = [text[guess.end() : end] for guess, end in zip(guesses, ends, strict=True)]
    marks = any(are_device_marks(split_number(it)[0]) or are_device_marks(it) for it in after)
    if all(re.search(colour, " ".join(after)) for colour in ("black|[⚫⬛🖤]", RED)):
        raise Problem(f"The key pegs are both black and red, so red is unclear. {advice(rules)}")
    lines = []
    for index, (guess, end) in enumerate(zip(guesses, ends, strict=True)):
        key_pegs = after[index]
        shown = quoted(text[guess.start() : end])
        try:
            if first_number is not None and end < len(text):
                key_pegs, number = split_number(key_pegs)
                if number != first_number + index + 1:
                    raise Unclear(f"is not followed by the number {first_number + index + 1}")
            elif end < len(text) and re.search(r"\n[0-9][.):]? \Z", key_pegs):
                raise Unclear("has no number before it, though the next guess has")
            code = read_code(rules, guess[0])
            line = code, *read_key_pegs(key_pegs, white_first, b_is_white, marks)
        except Unclear as unclear:
            raise Problem(f"Guess {index + 1}, {shown}, {unclear}. {advice(rules)}") from None
        if not codes_left(rules, [line])[0]:
            raise Problem(
                f"Guess {index + 1}, {shown}, has key pegs that no code could give it. "
                "Count them again: black for a peg in the right place, white for a wrong place."
            )
        lines.append(line)
    return lines


def tidy(text: str) -> str:
    """In lower case, with one kind of digit, space, dash and line end, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]", "", text)
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    text = re.sub("(?m)^```(?:te?xt|csv|json)|^[-*•] ", "", text)  # as pasted from a chat
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def guess_pattern(rules: Rules) -> re.Pattern[str]:
    """It also finds a guess of the wrong length, so that the message can be about that."""
    together = r"(?<![0-9])(?!0+(?![0-9]))(?:[0-9]{3,}|[0-9]{2}(?==))"
    # A few reds with no other colour are key pegs, unless key pegs follow them.
    red_key_pegs = rf"(?:(?:{RED})(?:{GAP}(?:{RED})){{,{rules.rows - 2}}})(?!{GAP}(?:{COLOUR}|=))"
    colours = rf"(?!{red_key_pegs}){COLOUR}(?:{GAP}{COLOUR})*"
    # OOOO, BBBB and letters with gaps could be key pegs, unless they start a line that goes on.
    letters = whole(f"[ogrpby]{{{rules.rows}}}")
    spaced = whole(f"[ogrpby](?:(?:, |[ ,])[ogrpby]){{{rules.rows - 1}}}")
    initials = rf"(?!{whole('o+|b+')}){letters}|(?<![^\n])(?:{letters}|{spaced})(?=.)"
    # Digits with gaps look like key pegs, unless something shows where they start or stop.
    digits = rf"[0-9](?:(?: |, ?|;|-)[0-9]){{{rules.rows - 1}}}"
    apart = rf"(?<![0-9])(?!0(?: 0){{{rules.rows - 1}}}){digits}(?![0-9])"
    starts = r"(?<![^\n])|(?<=[\[(])|(?<=[0-9][.):] )|(?<=; )"
    stops = r"(?= ?(?:[=→]|->|:(?! ?[0-9]{3})))"
    return re.compile(f"{together}|{colours}|{initials}|(?:{starts}){apart}|{apart}{stops}")


def read_code(rules: Rules, text: str) -> Code:
    if re.search(COLOUR, text):
        for peg, pattern in enumerate(PEG_PATTERNS, 1):
            text = re.sub(pattern, str(peg), text)
    code = "".join(peg_of(rules, sign) for sign in text if sign.isalnum())
    if "0" in code and len(code) == rules.rows:
        raise Unclear(f"has a 0, but the pegs are numbered from 1 to {rules.pegs}")
    if len(code) != rules.rows or not all(1 <= int(peg) <= rules.pegs for peg in code):
        raise Unclear(
            f"needs {rules.rows} pegs, each from 1 to {rules.pegs}, unless you give other --rules"
        )
    return code


def peg_of(rules: Rules, sign: str) -> str:
    """The peg for a digit, or for a colour's first letter."""
    if sign.isdigit():
        return sign
    pegs = [peg for peg, (names, _) in enumerate(COLOURS, 1) if names.startswith(sign)]
    if len(pegs) > 1 and pegs[1] <= rules.pegs:
        raise Unclear(f"has a {sign.upper()}, which could be peg {pegs[0]} or peg {pegs[1]}")
    return str(pegs[0])


def spelt_as_in(rules: Rules, text: str, code: Code) -> str:
    """The code in the terms of the text's first guess: digits, pictures, initials or names."""
    first = guess_pattern(rules).search(tidy(text))
    if not first or first[0][0].isdigit():
        return code
    colours = [COLOURS[int(peg) - 1] for peg in code]
    for _, shapes in COLOURS:
        if (shape := shapes.find(first[0][0])) >= 0:
            return "".join(pictures[shape % len(pictures)] for _, pictures in colours)
    if re.match(COLOUR, first[0]) or rules.pegs > 6:  # pink and grey have no initial of their own
        return " ".join(names.partition("|")[0] for names, _ in colours)
    return "".join(names[0] for names, _ in colours).upper()


def split_number(text: str) -> tuple[str, int | None]:
    """Takes off the number with which the next guess is numbered, if there is one."""
    found = LAST_NUMBER.search(text)
    return (text[: found.start()], int(found[1])) if found else (text, None)


def read_heading(rules: Rules, text: str) -> bool:
    """Whether what comes before the first guess says that white is counted first."""
    try:
        shape = "".join(kind for kind, _ in tokens_in(text))
    except Unclear:
        shape = None
    if shape not in ("", "bw", "wb"):
        raise Problem(f"{quoted(text)} is not a guess, so correct or remove it. {advice(rules)}")
    return shape == "wb"


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return repr(text if len(text) <= 40 else text[:37] + "...")


def advice(rules: Rules) -> str:
    example = "".join(str(1 + row % rules.pegs) for row in range(rules.rows))
    return f"Write each guess like {written([(example, 1, 2)])}."


# Key pegs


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
