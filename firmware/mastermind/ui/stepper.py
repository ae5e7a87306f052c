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
    text = "%s\n\n%s %s %s\n\n1 less   2 more" % (
        title,
        "<" if at else " ",
        f"{label(value):^12}",
        ">" if at + 1 < len(values) else " ",
    )
    return page(ui, text, "OK: choose", keys)
