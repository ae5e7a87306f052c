"""A class's results, for a screen or a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """The last column is the pupil's problem, if any: sentences that name the pupil's file."""

    headings: Sequence[str]
    rows: list[list[str]]

    def shown(self) -> "Table":
        """Without the problems, the rows that have only a name, and the empty columns."""
        rows = [row for row in self.rows if sum(map(bool, row[:-1])) > 1]
        columns = [at for at in range(len(self.headings) - 1) if any(row[at] for row in rows)]
        cells = [[printable(row[at]) for at in columns] for row in rows]
        return Table([self.headings[at] for at in columns], cells)

    def notes(self) -> list[str]:
        """What to say below the table."""
        notes = [printable(row[-1]) for row in self.rows if row[-1]]
        if "Luck" in self.shown().headings:
            notes.insert(0, "Luck is how far chance may have moved a total. It decides no place.")
        return notes

    def as_csv(self) -> bytes:
        """With a byte-order mark, without which Excel garbles accents."""
        text = io.StringIO()
        # A spreadsheet that saves the file drops these quotes, so the file is then the teacher's.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerow(self.headings)
        csv.writer(text).writerows(map(not_a_formula, row) for row in self.rows)
        return text.getvalue().encode("utf-8-sig")


def is_our_csv(headings: Sequence[str], content: bytes) -> bool:
    """Not if somebody has saved it from a spreadsheet, or added a line in an editor."""
    if not content.startswith(Table(headings, []).as_csv()):
        return False
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig", "replace"), newline="")))[1:]
    whole = all(len(row) == len(headings) for row in rows)
    return whole and content == Table(headings, rows).as_csv()


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def not_a_formula(cell: str) -> str:
    """An apostrophe keeps a cell as text. In some countries, ; starts another cell."""
    return re.sub(r"(^|;)(?= *[-=+@])", r"\1'", printable(cell))
