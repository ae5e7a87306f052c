"""The save file. One that cannot be used is set aside, and never overwritten."""

import errno
import os
from binascii import crc32

from mastermind.engine.game import Game
from mastermind.save import State, TooNew, decode, encode
from mastermind.words import _, speak

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mastermind.interfaces import Hardware

LONGEST = 64_000  # bytes. A real save has a few hundred.


class SaveFile:
    def __init__(self, hardware: "Hardware") -> None:
        self.hardware = hardware
        self.path = hardware.saves + "/game"
        self.locked = False  # a save that could not be set aside must stay as it is
        self.fingerprint = 0  # of the state that is saved
        self.news = ""  # what the player should be told

    def load(self) -> State | None:
        """The saved state, if there is one that can be used."""
        try:
            state, has_game = decode(self.read())
        except TooNew:
            self.set_aside(_("The save is from a newer version."))
        except OSError as error:
            if error.errno != errno.ENOENT:
                self.set_aside(_("The save cannot be read."))
        except Exception:  # whatever is in it, the game must start
            self.set_aside(_("The save was damaged."))
        else:
            speak(state.language)
            self.fingerprint = fingerprint(state)
            if not has_game:
                self.drop_game(state)
            return state
        return None

    def read(self) -> bytes:
        with open(self.path, "rb") as file:
            return file.read(min(os.stat(self.path)[6], LONGEST))

    def update(self, state: State) -> bool:
        """Saves the state if it has changed, and says whether it is now saved."""
        now = fingerprint(state)
        if now != self.fingerprint and not self.locked:
            try:
                self.put(self.path, encode(state))
                self.fingerprint = now
            except OSError:
                pass
        return now == self.fingerprint

    def put(self, path: str, data: bytes) -> None:
        """A power cut at any moment leaves the old file or the new."""
        try:
            file = open(self.path + ".new", "wb")  # noqa: SIM115
        except OSError:
            os.mkdir(self.hardware.saves)  # this is the very first save
            file = open(self.path + ".new", "wb")  # noqa: SIM115
        with file:
            file.write(data)
        self.hardware.rename(self.path + ".new", path)

    def drop_game(self, state: State) -> None:
        """Begins a solo game in place of one that cannot be played. All else carries on."""
        self.set_aside(_("I cannot play the saved game."), copy=True)
        state.game, state.next_mode = Game(state.rules, "solo", counts=True), ""

    def set_aside(self, trouble: str, copy: bool = False) -> None:
        try:
            taken = os.listdir(self.hardware.saves)
            number = 1
            while f"aside{number}" in taken:
                number += 1
            name = f"/aside{number}"
            aside = self.hardware.saves + name
            if copy:
                self.put(aside, self.read())
            else:
                self.hardware.rename(self.path, aside)
            self.news = trouble + " " + _("It is kept as {name}", name="saves" + name)
        except OSError:
            self.locked = True
            self.news = trouble + " " + _("It is kept, but nothing new can be saved.")


def fingerprint(state: State) -> int:
    """A number that changes whenever anything in the state does."""
    return crc32(repr(state.fields()).encode())
