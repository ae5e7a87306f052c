import pytest
from codebreaker_cases import KNUTHS_GAME

from mastermind.engine.rules import CLASSIC
from mastermind.engine.solver import hint
from mastermind_tools.cli import main


@pytest.fixture
def ask(capsys):
    def ask(text, status=0):
        assert main(["hint", *text.split()]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return ask


def test_with_no_lines_it_gives_the_opening(ask):
    assert ask("").startswith("Try 1123. 1296 codes")
    assert ask("--rules beginner").startswith("Try 1234. 24 codes")
    assert ask("123=0,0 --rules 3x5").split(". ")[1].startswith("8 codes")


@pytest.mark.parametrize(
    "typed",
    [
        "1122=1,0 1344=0,1",
        "1122 = 1, 0 ; 1344 = 0, 1",
        "1122 1 0 1344 0 1",
        "1122:1/0,1344:0/1",
        "1122-1-0 1344-0-1",
        "[('1122', 1, 0), ('1344', 0, 1)]",
    ],
)
def test_any_separators_give_the_firmwares_hint(ask, typed):
    assert ask(typed).startswith(f"Try {hint(CLASSIC, KNUTHS_GAME[:2])[0]}. 44 codes")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("1122", "3632"),
        ("oogg", "RYRG"),
        ("orange orange green green", "red yellow red green"),
        ("🟠🟠🟢🟢", "🔴🟡🔴🟢"),
        ("🟧🟧🟩🟩", "🟥🟨🟥🟩"),
    ],
)
def test_the_answer_is_in_the_terms_of_the_question(ask, typed, answer):
    assert ask(f"{typed}=1,0 1344=0,1 3526=1,2 1462=1,1").startswith(f"Try {answer}. Only 1")


def test_it_says_what_kind_of_guess_it_is(ask):
    assert "cannot be the code" in ask("1112=3,0 1111=3,0")
    assert "this is one of them" in ask("")
    assert ask("1122=1,0 1344=0,1 3526=1,2 1462=1,1").startswith("Try 3632. Only 1 code")
    assert "guess 2 cracked it" in ask("1122=1,0 3632=4,0")


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("1347=0,1", "4 pegs"),
        ("134=0,1", "4 pegs"),
        ("13=0,1", "4 pegs"),
        ("red=0,1", "4 pegs"),
        ("1344", "two numbers"),
        ("1344=0", "two numbers"),
        ("1344=01", "two numbers"),
        ("1344=0,1,1", "two numbers"),
        ("1344=-1,1", "two numbers"),
        ("1344=3,1", "no code could give"),
        ("1344=4,4", "no code could give"),
        ("3333=0,1", "no code could give"),
    ],
)
def test_a_malformed_line_is_named(ask, second, cause):
    message = ask(f"1122=1,0 {second} 3526=1,2", status=1)
    assert message.startswith(f"Guess 2, '{second}',")
    assert cause in message


def test_separators_alone_are_not_an_empty_game(ask):
    assert "no guess" in ask("=,", status=1)


def test_a_contradiction_names_the_lines_that_could_be_wrong(ask):
    message = ask("1111=0,0 2222=1,0 1111=1,0 3333=0,0", status=1)
    assert "once guess 3 is counted" in message
    assert "guess 1 or 3." in message
    assert "two guesses are wrong" in ask("1111=0,0 1111=1,0 2222=0,0 2222=1,0", status=1)
