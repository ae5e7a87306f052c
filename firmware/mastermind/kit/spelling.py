"""Spelling with the peg keys: one picks a group of letters, and the next a letter from it."""

from mastermind.drivers import font
from mastermind.drivers.display import COLUMNS
from mastermind.ui import PEG_KEYS, ROW_KEYS, Ui
from mastermind.ui.pages import Page
from mastermind.words import _

GROUPS = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY", "Z_-'!")  # _ is a space


class Spelling(Page):
    def __init__(self, ui: Ui, question: str, done: "Callable[[str], object]") -> None:
        super().__init__(ui, "", "", _("OK: done"), {})
        if len(font.wrap(question, COLUMNS)) > 2:
            raise ValueError("A question must fit in two lines of 16 letters.")
        self.question = question
        self.done = done
        self.typed = self.group = ""

    def prepare(self) -> None:
        choices = [f"{key} {it:5}" for key, it in zip(PEG_KEYS, self.group or GROUPS)] + [""]
        lines = [choices[at] + "\t" + choices[at + 1] for at in (0, 2, 4)]
        gap = [] if len(font.wrap(self.question, COLUMNS)) > 1 else [""]
        lines = [self.question, self.typed + "•"] + gap + lines + [_("A row key erases")]
        self.text = "\n".join(lines)

    def press(self, key: str) -> None:
        if key in PEG_KEYS and self.group:
            letter = self.group[int(key) - 1 : int(key)].replace("_", " ")
            self.typed, self.group = (self.typed + letter)[: COLUMNS - 1], ""
        elif key in PEG_KEYS:
            self.group = GROUPS[int(key) - 1]
        elif self.group:  # the wrong group was picked
            self.group = ""
        elif key in ROW_KEYS:
            self.typed = self.typed[:-1]
        elif key == "ok" and self.typed.strip():  # one OK too many must not lose a high score
            self.ui.pop()
            self.done(self.typed.strip())
        else:
            super().press(key)
