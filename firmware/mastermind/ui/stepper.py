"""The one way to enter a number, since there is no zero key."""

from mastermind.ui.pages import Page, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


def stepper(
    ui: "Session",
    title: str,
    values: "Sequence[int]",
    value: int,
    done: "Callable[[int], object]",
    back: "Action | None",
    label: "Callable[[int], str]" = str,
) -> Page:
    """`title` is three lines at most. Without `back`, MENU opens the menu."""
    values = list(values)
    at = values.index(value)

    def step(to: int) -> "Action":
        to = min(max(to, 0), len(values) - 1)
        return lambda: stepper(ui, title, values, values[to], done, back, label)

    keys = {"1": step(at - 1), "2": step(at + 1), "ok": lambda: done(value)}
    if back:
        keys["menu"] = back
    lines = title.split("\n")
    row = max(3, len(lines) + 1)
    lines += [""] * (6 - len(lines)) + ["1 less   2 more"]
    lines[row] = f"{'<' if at else ' '} {label(value):^12} {'>' if value != values[-1] else ' '}"
    return page(ui, "\n".join(lines), "OK: choose", keys)
