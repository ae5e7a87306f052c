"""The records of each preset: a page of figures, and a bar chart of the guesses that wins took."""

from mastermind.engine.records import Record
from mastermind.engine.rules import PRESETS
from mastermind.play.names import name_of
from mastermind.ui.pages import BODY_LINES
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from mastermind.save import State

LONGEST_BAR = 8


def pages(state: "State") -> list[tuple[str, str]]:
    pages = []
    for name, rules in PRESETS:
        record = state.records[name]
        if rules.big() and not record.played():
            continue
        pages.append((name_of(rules), figures(record)))
        pages.append((_("Guesses per win"), chart(record.wins)))
    return pages


def figures(record: Record) -> str:
    won = sum(record.wins)
    rows = (
        (_("Played"), record.played()),
        (_("Won"), won),
        (_("With a hint"), record.helped),
        (_("Best"), record.best() if won else "-"),
        (_("Average"), average(record.guesses_in_wins(), won)),
        (_("Streak"), record.streak),
    )
    return table(rows)


def average(total: int, count: int) -> str:
    """To one decimal place, or a dash if there is nothing to average."""
    return "%d.%d" % divmod(rounded(10 * total, count), 10) if count else "-"


def rounded(total: int, count: int) -> int:
    """Divides, with a half going up. Floats would round differently on the Pico and the desktop."""
    return (2 * total + count) // (2 * count)


def table(rows: "Sequence[tuple[str, object]]") -> str:
    return "\n".join([f"{label}\t{value}" for label, value in rows])


def chart(wins: list[int]) -> str:
    """A bar for each number of guesses, from the best win on. The last takes all that are left."""
    best = min([guesses for guesses, count in enumerate(wins) if count] or [0])
    first = min(best, len(wins) - BODY_LINES)
    last = first + BODY_LINES - 1
    counts = wins[first:last] + [sum(wins[last:])]
    rows, most = [], max(counts) or 1
    for guesses, count in enumerate(counts, first + 1):
        and_more = "+" if last < guesses < len(wins) else " "
        bar = "▄" * ((LONGEST_BAR * count + most - 1) // most)  # even one win shows
        rows.append((f"{guesses:2}{and_more}{bar}", count))
    return table(rows)
