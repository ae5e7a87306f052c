"""Match: one side makes the code, the other guesses, and then they swap."""

from mastermind.engine import match
from mastermind.engine.game import Game
from mastermind.engine.match import CRACKING, GAMES, PLAYED, SECONDS
from mastermind.ui.pages import page
from mastermind.ui.play import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Action

TICKS = 0x3FFFFFFF


class Mode(Board):
    no_hint = "No hints in a\nmatch."
    closing = "OK:\nnext"
    decided = False
    needs = ["pages", "ending", "match_pages"]

    @staticmethod
    def accepts(game: Game) -> bool:
        notes = game.notes
        if not notes:  # either its terms are not agreed yet, or it was left
            return game.over() or not (game.secret or game.lines)
        if len(notes) != 6 or (not game.secret and (game.lines or game.over())):
            return False
        return notes[PLAYED] < notes[GAMES] <= 20 and notes[SECONDS] <= 300

    @property
    def unfinished(self) -> bool:
        """From the agreeing of its terms until its result has been seen."""
        return bool(self.game.notes) and not self.decided

    def resume(self) -> None:
        game, notes = self.game, self.game.notes
        self.next = self.standings
        if not notes:
            text = "Match\n\nTwo sides take\nturns to hide a\ncode and crack\nit. The fewest\n"
            page(self.ui, text + "lines win.", "OK: go on", {"ok": self.agree}, "match_pages")
        elif not game.secret:
            self.hand_over(
                3 - match.cracker(game), "Make a code that\nonly you see.", self.make_code
            )
        elif game.over() or (notes[CRACKING] and not notes[SECONDS]):
            self.ui.show(self)
        elif notes[CRACKING]:  # the power went off while a line was being timed
            notes[CRACKING] = 0
            self.lose_line()
            self.resume()
        else:
            text = "The line being\ntimed was lost." if game.lines else "Crack the code."
            self.hand_over(match.cracker(game), text, self.crack)

    def agree(self) -> None:
        from mastermind.ui.match_pages import agree

        def begin(games: int, seconds: int) -> None:
            self.game.notes = [games, seconds, 0, 0, 0, 0]
            self.ui.state.changed = True
            self.resume()

        agree(self.ui, begin)

    def hand_over(self, side: int, task: str, then: "Action") -> None:
        notes = self.game.notes
        text = "Game %d of %d\n\nHand over to\nPlayer %d.\n\n" % (
            notes[PLAYED] + 1,
            notes[GAMES],
            side,
        )
        page(self.ui, text + task, "OK: ready", {"ok": then}, "code_entry")

    def make_code(self) -> None:
        from mastermind.ui.code_entry import CodeEntry

        def hide(code: str) -> None:
            self.game.secret = code
            self.ui.state.changed = True
            self.resume()

        self.ui.show(
            CodeEntry(self.ui, self.game.rules, "Your\nsecret\ncode.\n\nOK will\nhide it.", hide)
        )

    def crack(self) -> None:
        self.game.notes[CRACKING] = 1
        self.ui.state.changed = True
        self.start_clock()
        self.ui.show(self)

    def update(self) -> None:
        self.start_clock()
        super().update()

    def standings(self) -> None:
        from mastermind.ui.match_pages import standings

        game = self.game
        self.decided = match.finished(game)
        following = Game(self.ui.state.rules, "match") if self.decided else match.next_game(game)
        standings(self.ui, game, Mode(self.ui, following).start)

    # The clock

    def start_clock(self) -> None:
        notes = self.game.notes
        self.line_at = self.ui.hardware.ticks()
        running = notes and notes[SECONDS] and notes[CRACKING] and not self.game.over()
        self.ui.clock = self.tick if running else None

    def lose_line(self) -> None:
        self.game.lines.append(("-" * self.game.rules.rows, 0, 0))
        self.ui.screen = self
        self.update()
        self.draw()

    def tick(self) -> int:
        ui = self.ui
        left = self.game.notes[SECONDS] * 1000 - ((ui.hardware.ticks() - self.line_at) & TICKS)
        if left <= 0:
            self.lose_line()
            if not self.game.over():
                self.prompt("Time\nran\nout")
            return 1
        # It takes the place of the guess's number, or the corner of a menu if that is free.
        at = 75 if ui.screen is self else 11
        if at == 75 or ui.cells[10:16] == b"      " or ui.cells[13] == ord(":"):
            ui.cells[at : at + 5] = b"%2d:%02d" % divmod((left + 999) // 1000, 60)
        return (left - 1) % 1000 + 1
