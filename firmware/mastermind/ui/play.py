"""The board, and the solo game on it. Every other mode is a subclass, in ui/modes."""

import sys

from mastermind.engine.rules import score

if sys.implementation.name != "micropython":
    from mastermind.desktop import const
    from mastermind.engine.game import Game
    from mastermind.interfaces import Action
    from mastermind.ui.session import Session

_SIDE = const(11)  # the column where the words beside the board begin
_SHIELD = const(14)
_COUNT = const(4 * 16 + _SIDE)  # the cell where "4/10" begins


class Board:
    """A mode changes who makes the code (`resume`), who guesses (`resume` too) or who gives the
    key pegs (`answer`). Here they are the device, the player and the device."""

    first = ord("1")  # the name of the top row
    next: "Action | None" = None  # what OK does once it is over, if not a new game of the same mode

    def __init__(self, ui: "Session", game: "Game") -> None:
        self.ui = ui
        self.game = game
        self.ask = "Press\n1-%d" % game.rules.pegs
        self.clear()

    # The course of a game

    def start(self) -> None:
        """Makes this the game being played, whether it is new or was saved."""
        ui = self.ui
        ui.board = ui.under = self
        ui.clock = None
        ui.state.game = self.game
        ui.state.changed = True
        self.resume()

    def resume(self) -> None:
        """Shows whatever the game calls for next."""
        game = self.game
        game.secret = game.secret or game.rules.code(self.ui.hardware.random())
        self.ui.show(self)

    def answer(self, guess: str) -> None:
        self.game.lines.append((guess,) + score(self.game.secret, guess))
        self.draw_line(self.at)
        self.update()

    def update(self) -> None:
        """Follows any change to the game."""
        self.clear()
        self.ui.state.changed = True
        if self.game.over():
            from . import ending

            ending.finish(self)
        else:
            self.prompt()

    # The column being filled

    def clear(self, guess: str = "") -> None:
        """Empties it, or fills it with a guess that is copied or hinted."""
        self.at = len(self.game.lines)  # which column it is
        self.pegs = bytearray(guess.encode() or b"." * self.game.rules.rows)
        self.picked = -1  # the row that shows "?", if any
        self.given = guess  # until it is touched
        self.hinted = False  # whether a hint's words are covering the usual ones

    def press(self, key: str) -> None:
        if self.hinted:
            self.hinted = False
            self.draw()
        if key == "menu":
            from . import menu

            menu.start(self.ui)
        elif self.game.over():
            if key == "ok":
                from . import ending

                ending.submit(self)
        elif key == "ok":
            self.submit()
        elif key[0] != "r":
            self.prompt(self.game.rules.problem_with(key) or self.place(key))
        elif int(key[1]) > len(self.pegs):
            self.prompt("No\nrow 4")
        else:
            self.picked = int(key[1]) - 1
            self.given = ""
            self.prompt()

    def place(self, key: str) -> str | None:
        """Puts a peg in the column, or says why not."""
        if self.given:
            self.clear()
        row = self.gap()
        if row < 0:
            return "Full:\nOK?"
        self.pegs[row] = ord(key)
        self.picked = -1
        return None

    def gap(self) -> int:
        """The row that the next peg goes in, or -1 if the column is full."""
        return self.picked if self.picked >= 0 else self.pegs.find(b".")

    def submit(self) -> None:
        guess = self.pegs.decode()
        problem = self.game.problem_with(guess)
        if self.gap() >= 0:
            problem = "Fill\nrow " + str(self.gap() + 1)
            if self.picked < 0 and not guess.strip("."):
                for line in self.game.lines:
                    if line[0][0] != "-":  # a line lost to the clock has nothing to copy
                        self.clear(line[0])
                        problem = None
        elif not problem:
            self.answer(guess)
            return
        self.prompt(problem)

    # Drawing

    def draw(self) -> None:
        self.ui.write("")
        for row in range(self.game.rules.rows):
            self.ui.cells[row * 16 + _SIDE] = self.first + row
            self.ui.cells[row * 16 + _SHIELD] = ord("#")
        for index in range(len(self.game.lines)):
            self.draw_line(index)
        if self.game.over():
            from . import ending

            ending.draw(self)
        else:
            self.prompt()

    def draw_line(self, index: int) -> None:
        guess, black, white = self.game.lines[index]
        self.ui.column(guess.encode(), index, 0)
        self.ui.column(b"0000OOOO"[4 - black : 4 + white], index, 4)

    def prompt(self, text: str | None = None) -> None:
        """Redraws only what a key can change: the column, and the words that say what to do.

        The words share as many letters as they can, since each new one takes 0.2 ms to send.
        """
        ui = self.ui
        ui.column(self.pegs, self.at, 0)
        if self.picked >= 0:
            ui.cells[self.picked * 16 + self.at] = ord("?")
        if not text:
            if self.given:
                text = "Press\nrow"
            elif self.gap() < 0:
                text = ui.ask_ok
            elif ui.tip and self.at and not self.pegs.strip(b"."):
                text = ui.tip
            else:
                text = self.ask
        ui.cells[_COUNT : _COUNT + 5] = b"%2d/%-2d" % (self.at + 1, self.game.rules.guesses)
        ui.write(text, _SIDE, 5)
