"""The menu. Each of the other files in this folder is loaded when it is first chosen."""

from mastermind.play import Session
from mastermind.ui import ROW_KEYS
from mastermind.ui.pages import Item, List
from mastermind.words import _


def start(session: Session) -> None:
    session.ui.push(Menu(session))


class Menu(List):
    """What cannot be done now is left blank. Its key still says why not."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.ui, _("Menu"))
        self.session = session
        mode, game = session.mode, session.game
        self.can_fix = bool(mode.fixes and game.lines and not game.given_up)
        if self.can_fix:
            self.footer = _("OK: fix a guess")
        elif game.over():
            self.footer = str(mode.postscript()) or self.challenge() or self.footer
            self.title += "\t" + mode.board.news()
        elif game.lines and not mode.why_no_hint():
            self.footer = _("Row key: a nudge")
        self.has_notes = bool(game.lines and mode.takes_guesses and not (game.over() or mode.fixes))
        if self.has_notes:
            self.title += "\t" + _("OK: notes")

    def challenge(self) -> str:
        """After a Classic solo game, the number that gives a friend the same code."""
        game = self.session.game
        if game.mode != "solo" or game.rules.preset() != "classic":
            return ""
        from mastermind.engine.puzzle import classic_number

        return _("Puzzle {number}", number=classic_number(game.secret))

    def prepare(self) -> None:
        session, mode = self.session, self.session.mode
        can_undo = self.ui.stack[0].can_undo() or mode.can_undo()
        self.entries = [
            self.first_item(),
            Item(_("Undo") if can_undo else "", self.take_back),
            Item(_("New game"), mode.new_game),
            Item(_("Mode"), lambda: session.open("choose_mode")),
            Item(_("Setup"), lambda: session.open("setup")),
            Item(_("Help, records"), lambda: session.open("help")),
        ]

    def first_item(self) -> Item:
        mode = self.session.mode
        if mode.game.over():
            return Item(_("Explain") if mode.game.lines else "", mode.explain)
        if mode.why_no_hint():
            return Item("", mode.hint)
        return Item(_("Hint"), mode.hint, _("no score") if self.session.state.record() else "")

    def press(self, key: str) -> None:
        game = self.session.game
        if key == "ok" and self.can_fix:
            self.session.open("fix", len(game.lines) - 1)
        elif key == "ok" and self.has_notes:
            self.session.open("notes")
        elif key in ROW_KEYS and not game.over():
            self.session.mode.nudge()
        else:
            super().press(key)

    def take_back(self) -> None:
        for part in (self.ui.stack[0], self.session.mode):
            if part.can_undo():
                self.ui.home()
                part.undo()
                return
        if self.session.game.lines:
            self.ui.tell(_("Nothing to undo. A guess that is played stays."))
        else:
            self.ui.tell(_("Nothing to undo."))
