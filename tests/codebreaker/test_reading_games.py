"""Games as people write and paste them."""

import io
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind.engine.rules import CLASSIC, score
from mastermind_sim.errors import Problem
from mastermind_tools.cli import main
from mastermind_tools.codebreaking import reader
from mastermind_tools.codebreaking.reader import COLOURS, read_guesses

GAME = [("1122", 1, 0), ("1344", 0, 1)]


@pytest.mark.parametrize(
    ("game", "codes"),
    [
        ("1122 ⚪2 ⚫1", 36),
        ("1122=1,0 🟧🟥🟪🟪 ⚪", 44),
        ("1234-1+2", 48),
        ("1122=0O", 208),
        ("1122=BW", 208),
        ("1122=✓○", 208),
        ("1122 1b 0w", 256),
        ("1122 1A0B", 256),
        ("1. 1122 1 0", 256),
        ("orange orange green green 1 0", 256),
    ],
)
def test_the_codes_left_however_the_shell_splits_the_words(capsys, game, codes):
    for words in ([game], game.split()):
        assert main(["hint", *words]) == 0
        assert f". {codes} codes" in capsys.readouterr().out


@pytest.mark.parametrize(
    "key_pegs",
    [
        *["1,2", "1/2", "(1, 2)", "1+2", "- 1 - 2", "-> 1 2", "B1 W2", "2w1b", "1A2B", "1B 2C"],
        *["2 white and 1 black", "white: 2, black: 1", "one bull, two cows", "⚫\ufe0f1 ⚪\ufe0f2"],
        *["0OO", "O 0 O", "wbw", "⚫⚪⚪", "●○○·", "✓○○", "+--", "+1 -2", "2- 1+", "BWW."],
        *["1 red 2 white", "2 whites, one red", "red white white", "1R 2W", "RWW", "🔴⚪⚪"],
        "2 right colour, wrong place; 1 right colour, right place",
        "1 in the right place, 2 in a wrong place",
    ],
)
def test_ways_to_write_one_black_and_two_white(key_pegs):
    assert read_guesses(CLASSIC, f"1234 {key_pegs}\n1344 {key_pegs}") == [
        ("1234", 1, 2),
        ("1344", 1, 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1. 1122 1 0 2. 1344 0 1",
        "Guess 1: 1122 -> 1 black\r\nGuess 2: 1344 -> 1 white\r\n",
        "Guess: 1122\nResult: 1, 0\n\nGuess: 1344\nResult: 0, 1",
        "guess,white,black\n1122,0,1\n1344,1,0\n,,",
        "| # | Guess | Black | White |\n|---|---|---|---|\n|1|1122|1|0|\n| 2 | 1344 | 0 | 1 |",
        '[{"guess": "1122", "white": 0, "black": 1}, {"guess": "1344", "white": 1, "black": 0}]',
        "[((1, 1, 2, 2), (1, 0)), ((1, 3, 4, 4), (0, 1))]",
        "1 1 2 2 1 0\n1 3 4 4 0 1",
        "1) 1 1 2 2 B\n2) 1 3 4 4 W",
        "1 1 2 2 = 1,0 1 3 4 4 = 0,1",
        "```text\n* 1122 B\n* 1344 W\n```",
        "O O G G 1 exact, 0 partial\nO, R, P, P > 0~1",
        "guess,white,red\n1122,0,1\n1344,1,0",
        "orange orange green green: 1 red\norange red purple purple: 1 white",
        "OOGG 1 0; ORPP 0 1",
        "- Orange, Orange, Green, Green: 1-0\n- Orange, Red, Purple, Purple: 0-1",
        "🟠🟠🟢🟢⚫🟠🔴🟣🟣⚪",
    ],
)
def test_ways_to_lay_out_a_game(text):
    assert read_guesses(CLASSIC, text) == GAME


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1122=00", "no key pegs or 2 black"),
        ("1122 0 O 1345 0 0", "no key pegs or 2 black"),
        ("1. 1345 0 0\n2. 1122 0O\n3. 3456 1 1", "no key pegs or 2 black"),
        ("1122=0", "no key pegs or 1 black"),
        ("[1,1,2,2] 1,0 [3,0,4,4] 0,1", "Guess 2, .* has a 0"),
        ("[0,0,0,0] 1,0", "Guess 1, .* has a 0"),
        ("1122=1,0 3 0 4 4 = 0,1", "Guess 2, .* has a 0"),
        ("1122=1,0 3044=0,1", "Guess 2, .* has a 0"),
        ("1122 1 black\n1344 1 red", "both black and red"),
        ("1122=1,O", "'o'"),
        ("1122 XO", "'xo'"),
        ("1122 1,0 🐟", "'🐟'"),
        ("1122 1 right 0 wrong", "'right'"),
        ("1122=1,0 ⚪", "two numbers"),
        ("1122 1b 1b", "two numbers"),
        ("1122 ⚫⚪○○", "two numbers"),
        ("1122 🟩🟨⬛⬛", "two numbers"),
        ("1122 ✓--", "two numbers"),
        ("1122 ••○", "'•'"),
        ("1122 a white", "two numbers"),
        ("1122 0○", "two numbers"),
        ("1122 -", "two numbers"),
        ("1122 - ++", "signs"),
        ("1122 1A0B 1344 1B", "could be black"),
        ("my game\n1122 1 0", "'my game' is not a guess"),
        ("2. 1344 0 1\n1. 1122 1 0", "numbered 2"),
        ("1. 1122 1 0\n3. 1344 0 1", "number 2"),
        ("1122 1\n2. 1344 0 1", "no number"),
        ("pink red red red 0 0", "each from 1 to 6"),
        ("1122=1,0 " * 51, "more than 50 guesses"),
    ],
    ids=lambda text: text[:20],
)
def test_what_has_no_single_meaning_is_refused_by_name(text, named):
    with pytest.raises(Problem, match=named):
        read_guesses(CLASSIC, text)


def test_rows_and_pegs_come_from_the_rules(monkeypatch):
    monkeypatch.setattr(reader, "codes_left", lambda *_: [1])
    expert = SimpleNamespace(rows=5, pegs=8)
    assert read_guesses(expert, "pink grey red red blue 00000") == [("78335", 5, 0)]
    with pytest.raises(Problem, match="peg 2 or peg 8"):
        read_guesses(expert, "GRRRR 1 0")


codes = st.text("123456", min_size=4, max_size=4)
ways_to_guess = [
    lambda code: code,
    lambda code: " ".join(code),
    lambda code: " ".join(COLOURS[int(peg) - 1][0].split("|")[0] for peg in code),
    lambda code: "".join(COLOURS[int(peg) - 1][0][0] for peg in code),
    lambda code: "".join(COLOURS[int(peg) - 1][1][0] for peg in code),
]
ways_to_answer = [
    lambda black, white: f"{black} {white}",
    lambda black, white: f"{white}W {black}B",
    lambda black, white: f"{black}A{white}B",
    lambda black, white: f"{black} red {white} white",
    lambda black, white: f"-{white}+{black}",
    lambda black, white: "B" * black + "W" * white or "none",
    lambda black, white: "⚪" * white + "⚫" * black or "none",
]


@given(codes, st.lists(codes), st.sampled_from(ways_to_guess), st.sampled_from(ways_to_answer))
def test_any_game_reads_back(secret, played, guess, answer):
    game = [(code, *score(secret, code)) for code in played[:10]]
    text = "\n".join(f"{guess(code)} {answer(black, white)}" for code, black, white in game)
    assert read_guesses(CLASSIC, text) == game


@given(st.integers(0, 17), st.characters(categories=["Lo", "So"], max_codepoint=0x2000))
def test_a_stray_character_is_never_skipped(place, stray):
    text = "1122=1,0 1344=0,1"
    with pytest.raises(Problem):
        read_guesses(CLASSIC, text[:place] + stray + text[place:])


def test_a_file_and_a_pipe_give_the_same_hint(capsys, tmp_path, monkeypatch):
    content = "\ufeff1122=1,0\r\n1344 ⚪\r\n".encode()
    monkeypatch.chdir(tmp_path)
    for name in ("game.txt", "game", "1"):
        (tmp_path / name).write_bytes(content)
    for words in ("game.txt", "game", "-", "- 1122 1 0", "", "game.txt 1122 1 0"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
        assert main(["hint", *words.split()]) == 0
        assert ". 44 codes" in capsys.readouterr().out


def test_a_missing_or_overlong_game_is_refused(capsys, tmp_path):
    (tmp_path / "long.txt").write_text("1122=1,0\n" * 10_000)
    for words, said in [
        (["missing.txt"], "missing.txt"),
        ([str(tmp_path / "long.txt")], "limit of 20 KB"),
        (["1122=1,0"] * 10_000, "limit of 20 KB"),
    ]:
        assert main(["hint", *words]) == 1
        assert said in capsys.readouterr().err
