"""`mastermind tournament` and `mastermind mark`, in three steps, so that workers can share a class.

The page asks one for the `pupils`, any that is free to `judge` each, and one for the `table`.
"""

from pathlib import Path
from typing import Any

from mastermind.engine.rules import Rules
from mastermind_tools.classwork.files import pupils_in
from mastermind_tools.classwork.table import Table
from mastermind_tools.commands import tournament
from mastermind_tools.commands.tournament import Result
from mastermind_web.inside import page
from mastermind_web.inside.commands import arguments_of, terminal, words_of
from mastermind_web.inside.players import in_this_python, kept_apart
from mastermind_web.inside.workspace import lay_out
from mastermind_web.originals import Files


def step(command: str, files: Files, name: str, given: Any = None) -> object:
    """For the table, it is `given` each pupil's result, or the reason why there is none."""
    lay_out({f"class/{path}": text for path, text in files.items()}, "class/")
    with terminal(columns=80):  # on a phone, the page scrolls the table sideways
        _, tool, *words = words_of(command)
        args = arguments_of(tool, words)
        pupils = pupils_in(args.folder, "test_game.py" if tool == "mark" else "player.py")
        if name == "pupils":
            return list(pupils)
        if name == "judge" and tool == "mark":
            return marked(given, pupils[given], args.timeout)
        if name == "judge":
            return tournament.judge(args, pupils, given, in_this_python)
        judged = [(it, given[it]) for it in pupils]
        table = marks(judged) if tool == "mark" else ranks(judged, args.rules)
        table.show()
        return table.as_csv()


def marked(name: str, path: Path, seconds: float) -> list[str]:
    from mastermind_tools.commands import mark  # here, as pytest is slow to import

    page.limit(seconds, f"took over {seconds:g} s. Look for a loop that never ends")
    with mark.suspects() as games, kept_apart():
        return mark.mark(name, path, games)


def marks(judged: list[tuple[str, Any]]) -> Table:
    from mastermind_tools.commands.mark import HEADINGS, unmarked

    rows = [unmarked(name, it) if isinstance(it, str) else it for name, it in judged]
    return Table(HEADINGS, rows)


def ranks(judged: list[tuple[str, Any]], rules: Rules) -> Table:
    results = [
        Result(name, problem=f"{name} did not finish. {it}") if isinstance(it, str) else Result(*it)
        for name, it in judged
    ]
    return tournament.ranking(results, rules)
