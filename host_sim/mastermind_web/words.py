"""The page's words, in the handheld's language and true of its board."""

import tomllib
from pathlib import Path

from mastermind.engine.rules import Rules
from mastermind_sim.screen import GUESSES, UNKNOWN, Screen, sentence

Words = dict[str, str]

LANGUAGES: dict[str, Words] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def words_for(language: str, rules: Rules, ticks: bool) -> Words:
    language = language if language in LANGUAGES else "en"
    words = LANGUAGES[language]
    right, wrong = "✓◌" if ticks else "0O"
    rule = f"{words['rule']} {words['counts' if rules.rows > 4 else 'key_pegs']}"
    rule = rule.format(rows=rules.rows, pegs=rules.pegs, right=right, wrong=wrong)
    return words | {"rule": rule, "language": language}


def spoken(screen: Screen, words: Words) -> list[str]:
    """The screen as sentences. A guess is a column, which cannot be read out line by line."""
    if not screen.rows:
        return [words["picture"] if UNKNOWN in screen else screen.words]

    def say(name: str, pegs: str, **more: int) -> str:
        return words[name].format(pegs=", ".join(words.get(peg, peg) for peg in pegs), **more)

    sentences = []
    for number in range(1, GUESSES + 1):
        pegs, key_pegs = screen.line(number)
        if screen.has_key_pegs(number - 1):
            right = key_pegs.count("0") + key_pegs.count("✓")
            wrong = len(key_pegs) - right
            sentences.append(say("guess", pegs, number=number, right=right, wrong=wrong))
        elif pegs:
            sentences.append(say("so_far", pegs, number=number))
    code = "".join(line[GUESSES + 2 :].strip() for line in screen[: screen.rows])
    if code.strip("#"):
        sentences.append(say("code", code))
    used = sum(map(screen.has_key_pegs, range(GUESSES)))
    below = [line[0 if (screen.rows, y) == (5, 5) else used :] for y, line in enumerate(screen)]
    return [*sentences, sentence(below[screen.rows :])]
