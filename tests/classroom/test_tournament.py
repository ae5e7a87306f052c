import csv
import io
import re
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lesson_reader import mastermind

from mastermind.engine.rules import BEGINNER, Rules
from mastermind_tools.classwork import files
from mastermind_tools.codebreaking.player_host import Host
from mastermind_tools.commands.tournament import Result, judge, ranking

PLAYER = """
import random
from itertools import permutations
from mastermind.engine.rules import score
CODES = ["".join(pegs) for pegs in permutations("1234")]
def next_guess(history):
    fits = [c for c in CODES if all(score(c, g) == (b, w) for g, b, w in history)]
    return """


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()


def hand_in(name, choice):
    path = Path("class", name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(PLAYER + choice)
    return path


def tournament(options=""):
    return mastermind(f"tournament class --rules beginner --csv out.csv {options}".split())


def table():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["Player"]: row for row in csv.DictReader(file)}


def test_players_that_fail_are_listed_and_stop_nobody():
    hand_in("Zoë.py", "print('hello') or fits[0]")
    hand_in("Ali/player.py", "fits[0]")
    hand_in("Bo.py.txt", "fits[0]")
    reasons = {
        "1 / 0": "raised ZeroDivisionError on line 8",
        "input()": "called input()",
        "any(iter(int, 1))": "gave no answer within 0.5 s",
        "__import__('os')._exit(0)": "stopped Python",
        "(": "raised SyntaxError",
    }
    for number, choice in enumerate(reasons):
        hand_in(f"{number}.py", choice)
    status, printed = tournament("--timeout 0.5")

    rows = table()
    assert status == 0 and "hello" not in printed
    assert "Left out, as not a .py file or a folder with a player.py: Bo.py.txt" in printed
    assert rows["Zoë.py"]["Place"] == rows["Ali"]["Place"] == "1"
    assert rows["Zoë.py"]["Total"] == rows["First code that fits"]["Total"]
    assert re.search(r"The device +86 ", printed)
    for number, reason in enumerate(reasons.values()):
        assert reason in rows[f"{number}.py"]["Problem"] and reason in printed
        assert re.search(rf"(?m)^ +{number}\.py *$", printed), "it has a row in the table too"


def test_a_player_reads_its_own_folder_and_can_spoil_nothing(monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    teachers = [Path("results.txt"), Path("class/results.txt"), Path("class/notes/choice.txt")]
    Path("class/notes").mkdir()
    for path in teachers:
        path.write_text("0")
    player = hand_in("#1 Gus.py", "fits[CHOICE]\nCHOICE = int(open('notes/choice.txt').read())\n")
    with player.open("a") as file:
        file.write("from pathlib import Path\n")
        file.write("for folder in '.', '..', Path(__file__).parent, Path.home():\n")
        file.write("    open(Path(folder, 'results.txt'), 'w')\n")
    tournament()
    assert table()["#1 Gus.py"]["Place"] == "1"
    assert mastermind(["strategy", "--rules", "beginner", "--player", player])[0] == 0
    assert [path.read_text() for path in teachers] == ["0", "0", "0"]


def test_a_deep_folder_does_not_crowd_out_a_players_data(monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 12)
    for name in ("data/words.txt", *(f"{top}/lib/{n}.py" for top in "acz" for n in range(12))):
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text("")
    with files.scratch_copy(hand_in("z.py", "")) as copy:
        assert (copy.parent / "data/words.txt").is_file()


def test_only_the_nearest_part_of_a_huge_folder_is_copied(monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 4)
    monkeypatch.setattr(files, "MOST_BYTES", 1000)
    for name in ("a/far.py", "helper.py", "words.txt"):
        Path("class", name).parent.mkdir(exist_ok=True)
        Path("class", name).write_text("")
    Path("class/film.mp4").write_bytes(bytes(2000))
    with files.scratch_copy(hand_in("z.py", "")) as copy:
        assert {path.name for path in copy.parent.iterdir()} == {"helper.py", "words.txt", "z.py"}
    assert not copy.exists()


@pytest.mark.parametrize(
    ("name", "use"),
    [("code", "import code; code.best"), ("mastermind", "from mastermind import best")],
)
def test_a_helper_with_a_name_that_is_taken_is_to_be_renamed(name, use):
    Path("class/Ali").mkdir()
    Path(f"class/Ali/{name}.py").write_text("best = 0")
    hand_in("Ali/player.py", f"fits[0]\n{use}")
    assert f"Rename that file, as in my_{name}.py." in tournament()[1]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_player_or_helper_in_another_encoding_is_to_be_saved_again(encoding):
    Path("class/zoe.py").write_text(PLAYER + "fits[0]\nNAME = 'Zoë'", encoding)
    hand_in("bo.py", "fits[0]\nimport zoe")
    printed = tournament()[1]
    assert "zoe.py is not UTF-8 text. Save it as UTF-8." in printed
    assert "bo.py uses a file on line 9 that is not UTF-8 text." in printed


def test_a_player_that_knows_the_order_of_the_codes_is_not_ranked():
    hand_in("eve.py", "next(order)\nrandom.Random(0).shuffle(CODES)\norder = iter(CODES)")
    tournament()
    assert table()["eve.py"]["Problem"] and not table()["eve.py"]["Place"]

    rows = ranking([Result("eve", 24), Result("lucky", 84, 6)], BEGINNER).rows
    assert rows[0][:2] == ["1", "lucky"] and "eve is not ranked: key pegs alone" in rows[-1][-1]


def test_dice_with_a_seed_of_their_own_are_still_luck():
    assert judged(hand_in("own.py", "random.choice(fits)\nrandom.seed(7)")).luck


def test_it_repeats_and_luck_decides_nothing():
    hand_in("dice.py", "random.choice(fits)")
    hand_in("set.py", "set(fits).pop()")
    hand_in("slow start.py", "random.choice(fits) if len(history) > 3 else '1234'")
    first = tournament()
    assert first == tournament()
    places = {name: row["Place"] for name, row in table().items() if row["Luck"]}
    assert places == {"dice.py": "1", "set.py": "1", "slow start.py": "3"}


def judged(path, rules=BEGINNER, minutes=3):
    args = Namespace(rules=rules, minutes=minutes, timeout=10)
    return judge(
        args, {path.name: path}, path.name, lambda it, _, seed: nullcontext(Host(it, seed))
    )


def test_equal_players_with_different_dice_share_a_place():
    dice = [f"[random.choice(fits) for _ in range({rolls})][-1]" for rolls in range(1, 9)]
    results = [judged(hand_in(f"{at}.py", choice)) for at, choice in enumerate(dice)]
    assert len({result.total for result in results}) > 3
    assert {row[0] for row in ranking(results, BEGINNER).rows} == {"1", ""}


def test_a_lucky_player_between_two_others_does_not_make_them_equal():
    results = [Result("a", 90), Result("dice", 91, 5), Result("b", 92)]
    places = {name: place for place, name, *_ in ranking(results, BEGINNER).rows if place}
    assert places == {"a": "1", "dice": "1", "b": "2"}


def test_a_player_without_luck_plays_little_more_than_one_round(capsys):
    path = hand_in("steady.py", "fits[0]")
    path.write_text(path.read_text().replace('"1234"', '"123456", 3'))
    path.write_text(
        path.read_text().replace("    fits =", "    history or print('game')\n    fits =")
    )
    assert judged(path, Rules(3, 6, False, 10)).luck == 0
    assert capsys.readouterr().out.count("game") == 120 + 100


def test_counting_games_does_not_give_the_code_away():
    path = hand_in("counter.py", "fits[0] if history else next(turns)\nturns = iter(CODES)")
    assert judged(path).total > 2 * 24


def test_a_slow_player_is_stopped():
    result = judged(hand_in("slow.py", "fits[0]"), minutes=1e-9)
    assert "stopped at game 1" in result.problem and "--minutes" in result.problem


@given(st.text("=+-@; \t\r\n\"',aë\udce9"))
def test_no_name_becomes_a_formula_or_breaks_a_row(name):
    content = ranking([Result(name, problem=name + "!")], BEGINNER).as_csv()
    assert content.startswith(b"\xef\xbb\xbf")
    for delimiter in ",;":
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))
        assert not [cell for row in rows for cell in row if re.match(r"\s*[-=+@]", cell)]
    assert content.count(b"\n") == 4


def test_refusals_come_before_any_game():
    assert "has no .py file" in tournament()[1]
    assert "There is no folder nowhere" in mastermind(["tournament", "nowhere"])[1]
    hand_in("a.py", f"open({str(Path('played').resolve())!r}, 'w')")
    assert "above 0" in tournament("--minutes nan")[1]
    Path("out.csv").write_text("Place,Player,Total,Luck,Average,Longest,Problem\n", "utf-8-sig")
    assert "already exists" in tournament()[1]
    assert not Path("played").exists()


def test_a_table_is_replaced_until_somebody_adds_to_it():
    hand_in("a.py", "")
    assert [tournament()[0], tournament()[0]] == [0, 0]
    with Path("out.csv").open("a") as file:
        file.write("Ask Ada about lesson 5\n")
    assert "already exists" in tournament()[1]
