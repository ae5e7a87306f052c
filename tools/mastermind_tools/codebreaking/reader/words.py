"""The words and signs that people use for pegs and key pegs."""

import re
import unicodedata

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


def whole(words: str) -> str:
    """A pattern for any of these words. A digit may touch one, as in 1b0w, but a letter may not."""
    return rf"(?<![a-z])(?:{words})(?![a-z])"


PEG_PATTERNS = [f"{whole(names)}|[{pictures}]" for names, pictures in COLOURS]
COLOUR = f"(?:{'|'.join(PEG_PATTERNS)})"

RIGHT_COLOUR = r"(?:(?:right|correct) (?:colou?r|peg)s?,? (?:(?:and|but|in|the|a) )*)?"
PLACE = r"[ _-](?:place|position|spot|row)s?"
RED = f"{whole('reds?')}|[{COLOURS[2][1]}]"  # many sets have red key pegs in place of black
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


def tidy(text: str) -> str:
    """In lower case, with one kind of digit, space, dash and line end, and nothing invisible."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]", "", text)
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    text = re.sub("(?m)^```(?:te?xt|csv|json)|^[-*•] ", "", text)  # as pasted from a chat
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
