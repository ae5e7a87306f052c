"""News that cannot wait."""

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
