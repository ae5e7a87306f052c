"""When no code fits the key pegs that were typed: which guess is wrong, and how to mend it."""

from mastermind.engine.solver.candidates import suspects
from mastermind.ui.pages import Item, List
from mastermind.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mastermind.interfaces import Action
    from mastermind.ui.session import Session


class Contradiction(List):
    def __init__(
        self, ui: "Session", mend: "Callable[[str], object]", go_on: "Action | None"
    ) -> None:
        self.mend = mend
        self.suspects = suspects(ui.game.rules, ui.game.lines)
        items = [Item(_("Fix a guess"), self.fix), Item(_("Type real code"), self.real_code)]
        if go_on:
            items.append(Item(_("Go on anyway"), go_on))
        super().__init__(ui, _("No code fits!"), items, self.blame())
        self.footer = _("Undo is in MENU")

    def blame(self) -> str:
        numbers = [str(index + 1) for index in self.suspects]
        if not numbers:
            return _("Two or more guesses have wrong key pegs.")
        if len(numbers) > 3:
            return _("Check the key pegs of every guess.")
        either = (" " + _("or") + " ").join(numbers) if len(numbers) < 3 else ", ".join(numbers)
        return _("Check the key pegs of guess {numbers}.", numbers=either)

    def fix(self) -> None:
        from mastermind.ui import fix

        fix.start(self.ui, self.suspects[0] if self.suspects else 0)

    def real_code(self) -> None:
        from mastermind.ui import real_code

        real_code.ask(self.ui, self.mend, _("OK: put it right"))
