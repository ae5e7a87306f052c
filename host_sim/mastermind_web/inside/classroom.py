"""`mastermind tournament` and `mastermind mark`, in three steps, so that workers can share a class.

The page asks one for the `pupils`, any that is free to `judge` each, and one for the `table`.
"""

from base64 import b64encode
from collections.abc import Generator
from pathlib import Path
from typing import Any

from mastermind.engine.rules import Code
from mastermind_tools.classwork.files import pupils_in
from mastermind_tools.classwork.table import Table
from mastermind_tools.codebreaking.rivals import Game
from mastermind_tools.commands import tournament
from mastermind_web.inside import page
from mastermind_web.inside.commands import arguments_of, words_of
from mastermind_web.inside.players import games_here, kept_apart
from mastermind_web.inside.printer import chart


class Classroom:
    def __init__(self, command: str) -> None:
        self.args = arguments_of(command)
        self.marking = words_of(command)[1] == "mark"
        self.files = pupils_in(self.args.folder, "test_game.py" if self.marking else "player.py")

    def pupils(self) -> list[str]:
        return list(self.files)

    def judge(self, name: str) -> object:
        return (self.mark if self.marking else self.play)(name, self.files[name])

    def mark(self, name: str, path: Path) -> list[str]:
        from mastermind_tools.commands import mark as marking

        seconds = self.args.timeout
        page.limit(seconds, f"{name} took over {seconds:g} s. Look for a loop that never ends.")
        with marking.suspects() as games, kept_apart():
            return marking.mark(name, path, games)

    def play(self, name: str, path: Path) -> tournament.Result:
        args, order = self.args, tournament.order_for(self.files.values())

        def start(seed: int, codes: list[Code]) -> Generator[Game, None, None]:
            return games_here(path, args.rules, codes, args.timeout, seed=seed, quiet=True)

        return tournament.judge(name, args.rules, start, minutes=args.minutes, order=order)

    def table(self, results: dict[str, Any]) -> str:
        """Shows it, and gives it as a CSV. A result is what `judge` gave, or why it never did."""
        judged = [(name, results[name]) for name in self.files]
        if self.marking:
            from mastermind_tools.commands.mark import HEADINGS

            blanks = [""] * (len(HEADINGS) - 2)
            rows = [[name, *blanks, it] if isinstance(it, str) else it for name, it in judged]
            table = Table(HEADINGS, rows)
        else:
            played = [
                tournament.Result(name, problem=f"{name} did not finish. {it}")
                if isinstance(it, str)
                else tournament.Result(*it)
                for name, it in judged
            ]
            table = tournament.ranking(played, self.args.rules)
        chart("", *table.shown(), "Caught" if self.marking else "Total")
        for note in table.notes():
            print(note)
        return b64encode(table.as_csv()).decode()
