"""Finds the guesses in a text. All that lies between two of them is the first one's key pegs."""

import re
import unicodedata
from itertools import islice

from mastermind.engine.rules import Code, Rules
from mastermind.engine.solver.survey import codes_left
from mastermind_sim.errors import Problem
from mastermind_tools.codebreaking.codes import Line, written

from .key_pegs import (
    FILLER,
    RED,
    USES_A,
    Unclear,
    are_device_marks,
    read_key_pegs,
    tokens_in,
    whole,
)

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
MOST_GUESSES = 50
GAP = r"""[ ,;|'"-]{0,4}"""  # between two pegs of a guess
LAST_NUMBER = re.compile(rf"(?<![0-9])([0-9]{{1,2}})(?:{FILLER}|-){{1,20}}\Z")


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
