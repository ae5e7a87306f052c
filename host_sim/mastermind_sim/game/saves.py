"""Where the simulator's saves live, and saves made to order."""

import re
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mastermind_sim.errors import Problem, is_problem

# The firmware is imported inside the functions, so that within `Firmware.imported` it is a
# maker's own copy, with their rules and modes, that makes and reads the saves.
if TYPE_CHECKING:
    from mastermind.engine.rules import Rules
    from mastermind.save import State

__tracebackhide__ = is_problem

SAVE = "saves/game"  # on a board
WAIT_FOR_FOLDER_S = 2
MAKE_THEIR_OWN_CODES = ("match", "versus", "slippery", "cracker", "crack_mine")
# The names that the simulator uses in a saves folder, and the most bytes that each can have.
SAVE_FILES = {"game": 1_000_000, "game.new": 1_000_000, "aside[0-9]*": 1_000_000, "lock": 0}


def first_game(
    secret: str | None = None,
    puzzle: str | None = None,
    rules: "Rules | None" = None,
    state: "State | None" = None,
    mode: str | None = None,
    riddle: int | str | None = None,
) -> dict[str, bytes]:
    """A board's save, holding a game that is set by hand and so counts for no record."""
    from mastermind.engine.game import Game
    from mastermind.engine.puzzle import puzzle_code
    from mastermind.engine.rules import CLASSIC
    from mastermind.save import State, encode

    if puzzle is not None and mode not in (None, "puzzle"):
        raise Problem("A puzzle is a mode of its own. Give a mode or a puzzle, not both.")
    kind = mode if puzzle is None else "puzzle"
    if secret is not None and kind in ("puzzle", "riddle"):
        raise Problem(f"A {kind} has its own code. Give a secret or a {kind}, not both.")
    if secret is not None and kind in MAKE_THEIR_OWN_CODES:
        raise Problem(f"The mode {kind} would not use a secret. Leave the secret out.")
    if rules is not None and not hasattr(rules, "fields"):
        raise Problem(
            f"{rules!r} are not rules. Give such as EXPERT, from mastermind.engine.rules."
        )
    state = state or State()
    state.rules = rules or CLASSIC
    game = Game(state.rules, kind or "solo")
    state.begin(game)
    if riddle is not None:
        if (secret, puzzle, rules) != (None, None, None) or mode not in (None, "riddle"):
            raise Problem("A riddle has its own code, rules and mode. Give the riddle by itself.")
        game.mode, game.memory["number"] = "riddle", riddle_number(riddle)
    elif puzzle is not None:
        if not re.fullmatch("[1-6]{5}", puzzle):
            raise Problem(f"'{puzzle}' is not a puzzle number. Use five digits, each 1 to 6.")
        game.memory["number"] = puzzle
        game.hide(puzzle_code(game.rules, puzzle))
    elif secret is not None:
        if not game.rules.is_code(secret) or game.rules.problem_with(secret):
            raise Problem(
                f"'{secret}' cannot be the secret. Use {game.rules.rows} "
                f"{'' if game.rules.repeats else 'different '}digits, each 1 to {game.rules.pegs}."
            )
        game.hide(secret)
    return {SAVE: encode(state)}


def riddle_number(text: int | str) -> int:
    from mastermind.engine.riddle import COUNT

    if not re.fullmatch("[0-9]{1,9}", str(text)) or not 1 <= int(text) <= COUNT:
        raise Problem(f"There is no riddle '{text}'. Give a number from 1 to {COUNT}.")
    return int(text)


def is_anothers_draft(path: Path) -> bool:
    """A draft is written over. One of ours, however early it was cut, starts with its checksum."""
    return path.name == "game.new" and not re.match(rb"[0-9a-f]{8} |[0-9a-f]*\Z", path.read_bytes())


class SaveFolder:
    """The folder that stands for a board's saves/, held for one simulator at a time.

    It is a throwaway one if `data` is None, and a throwaway copy if `data` must stay untouched
    or another simulator holds it.
    """

    def __init__(self, data: Path | str | None, untouched: bool) -> None:
        self.lock = self.scratch = None
        if data is not None:
            self.check(Path(data))
        if data is not None and not untouched:
            self.path = Path(data)
            if self.hold():
                return
            print(f"Another simulator is using {data}, so this one saves nothing.", file=sys.stderr)
        self.scratch = tempfile.TemporaryDirectory(prefix="mastermind-")
        self.path = Path(self.scratch.name)
        if data is not None and Path(data, "game").is_file():
            shutil.copyfile(Path(data, "game"), self.path / "game")

    @staticmethod
    def check(folder: Path) -> None:
        """Refuses a folder in which saving would rename or overwrite something that is no save."""
        if folder.exists() and not folder.is_dir():
            raise Problem(f"{folder} is a file. Give a folder for the saves.")
        for name, most in SAVE_FILES.items():
            for path in folder.glob(name):
                if not path.is_file() or path.stat().st_size > most or is_anothers_draft(path):
                    raise Problem(
                        f"{path} is not one of the game's saves, but has a name that they need. "
                        "Give another folder for the saves."
                    )

    def hold(self) -> bool:
        from filelock import FileLock, Timeout

        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / "lock")
        try:
            lock.acquire(timeout=WAIT_FOR_FOLDER_S)
        except Timeout:
            return False
        self.lock = lock
        return True

    def state(self) -> "State | None":
        """What is saved, if anything readable is."""
        try:
            from mastermind.save import decode

            return decode((self.path / "game").read_bytes())[0]
        except Exception:
            return None

    def choose_language(self, language: str) -> None:
        """As Setup would. A save that is not whole is left for the firmware to set aside."""
        from mastermind.save import State, decode, encode

        state, whole = State(), True
        state.game.counts = True
        if saved := self.read().get(SAVE):
            whole = False
            with suppress(Exception):
                state, whole = decode(saved)
        if whole:
            state.choose_language(language)
            self.write({SAVE: encode(state)})

    def read(self) -> dict[str, bytes]:
        """The saves, by their names on a board."""
        paths = [*self.path.glob("game"), *self.path.glob("aside[0-9]*")]
        return {f"saves/{path.name}": path.read_bytes() for path in paths}

    def write(self, files: dict[str, bytes]) -> None:
        """Takes the saves among a board's files. Ones that were set aside go first."""
        known = self.read()
        for name in sorted(name for name in files if name.startswith("saves/")):
            if files[name] != known.get(name) and not name.endswith(".new"):
                draft = self.path / "game.new"
                draft.write_bytes(files[name])
                draft.replace(self.path / Path(name).name)
        if SAVE in known and SAVE not in files:
            (self.path / "game").unlink()

    def close(self) -> None:
        if self.lock:
            self.lock.release()
        if self.scratch:
            self.scratch.cleanup()
