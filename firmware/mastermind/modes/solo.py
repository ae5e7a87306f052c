"""Solo: the device hides a code, and you find it. It is the only mode that keeps records."""

from mastermind.modes import Mode
from mastermind.words import N_, _


class Solo(Mode):
    title = N_("Solo")
    counts = True

    def label(self) -> str:
        return _("Strict") if self.game.rules.strict else _(self.title)

    def postscript(self) -> str:
        """The number that gives a friend the same code."""
        if self.game.rules.preset() != "classic":
            return ""
        from mastermind.engine.puzzle import classic_number

        return _("Puzzle {number}", number=classic_number(self.game.secret))
