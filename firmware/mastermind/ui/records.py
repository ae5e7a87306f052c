"""The records of each preset: a page of figures, and a bar chart of the moves that wins took."""

from mastermind.ui.pages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

PRESETS = ("Classic", "Beginner")
HEIGHT = 5  # lines, each of two steps


def show(ui: "Session", back: "Action", number: int = 0) -> None:
    name, tally = PRESETS[number // 2], ui.state.records[number // 2]
    text = chart(tally[1:11]) if number % 2 else figures(tally[0], tally[1:11], tally[11])
    last = number == 2 * len(PRESETS) - 1
    keys = {"ok": back if last else lambda: show(ui, back, number + 1), "menu": back}
    page(ui, name + text, "OK: done" if last else "OK: more", keys)


def figures(lost: int, wins: list[int], streak: int) -> str:
    """`wins` counts the games won in 1 move, in 2, and so on."""
    won = sum(wins)
    best = average = "-"
    if won:
        best = min(moves for moves, count in enumerate(wins, 1) if count)
        tenths = (20 * sum(moves * count for moves, count in enumerate(wins, 1)) + won) // (2 * won)
        average = "%d.%d" % divmod(tenths, 10)
    return "\n\nPlayed%10d\nWon%13d\nBest%12s\nAverage%9s\nStreak%10d" % (
        won + lost,
        won,
        best,
        average,
        streak,
    )


def chart(wins: list[int]) -> str:
    top = max(wins) or 1
    steps = [(2 * HEIGHT * count + top - 1) // top for count in wins]  # one win still shows
    text = " wins"
    for floor in range(2 * HEIGHT - 2, -1, -2):
        # In the font, ~ is half a block and | a whole one.
        bars = "".join([" ~|"[min(max(step - floor, 0), 2)] for step in steps])
        text += "\n" + bars[:9] + " " + bars[9]
    return text + "\n123456789 10 try"


def reset(ui: "Session", back: "Action") -> None:
    def erase() -> None:
        ui.state.records = [[0] * 12, [0] * 12]
        ui.state.changed = True
        show(ui, back)

    keys = {"1": erase, "2": back, "menu": back}
    page(ui, "Erase all the\nrecords?\n\n1 Yes\n2 No, keep them", "MENU: back", keys)
