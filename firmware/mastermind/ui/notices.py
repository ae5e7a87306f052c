"""News that cannot wait, and sentences that were not written in lines."""

from mastermind.ui.pages import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.ui.session import Session


def show(ui: "Session", text: str) -> None:
    """Shows the text, and then whatever was showing before."""
    screen = ui.screen
    notice(ui, text, lambda: ui.show(screen))


def unsaved(ui: "Session") -> None:
    show(ui, "Cannot save: the\ndisk is full or\nlocked. You can\nplay on, but not\nswitch off.")


def wrap(sentence: str) -> list[str]:
    """Lines of at most 16 characters."""
    lines = []
    for word in sentence.split():
        if lines and len(lines[-1]) + len(word) < 16:
            lines[-1] += " " + word
        else:
            lines += [word[at : at + 16] for at in range(0, len(word), 16)]
    return lines
