"""Solo: the device hides a code, and you find it. It is the only mode that keeps records."""

from mastermind.modes import Mode
from mastermind.words import N_, _


class Solo(Mode):
    title = N_("Solo")
    counts = True

    def label(self) -> str:
        return _("Strict") if self.game.rules.strict else _(self.title)
