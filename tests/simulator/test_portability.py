"""Code that CPython takes and a board refuses is named at its line."""

import pytest
from play_kit import copy_firmware

from mastermind_sim.emulator.script import run_on_pico
from mastermind_sim.firmware import Firmware
from mastermind_sim.firmware.portability import ON_A_BOARD, mistakes
from mastermind_tools.cli import main

REFUSED = [
    '"a".ljust(4)',
    'def f(name): return name.title()\nf("a")',
    's = "ab"; s[::-1]',
    "(1, 2)[::2]",
    "breakpoint()",
    "(5).bit_length()",
    'try: open("none")\nexcept FileNotFoundError: pass',
    "import math as m; m.comb(4, 2)",
    "from collections import Counter",
    "import traceback",
    "import os, itertools",
    "from dataclasses import dataclass",
    "[*range(2), 1]",
    "{**{}}",
    "match 1:\n case 1: pass",
    "def f(a, /): pass",
]
TAKEN = [
    "s = [1, 2]; s[::-1]; a, *b = s; print(*s, end='')",
    "class A:\n def title(self): return 1\nA().title()",
    "def format(n): return n\nformat(1)",
    'try: "a".ljust(2)\nexcept AttributeError: pass',
    "import sys\nif sys.platform != 'rp2': exit()",
    "def f(a: FileNotFoundError) -> vars: pass",
    "import math; math.tau; 'a'.center(3)",
]


def test_what_is_named_and_what_is_let_through():
    assert [it for it in REFUSED if not mistakes("a.py", it.encode())] == []
    assert [it for it in TAKEN if mistakes("a.py", it.encode())] == []
    installed = Firmware().files()
    for name, path in Firmware().paths().items():
        if name.endswith(".py") and name.removesuffix("py") + "mpy" in installed:
            assert mistakes(name, path.read_bytes()) == []


@pytest.mark.pico
def test_real_micropython_agrees(runtime):
    printed = run_on_pico(f"""
import builtins
for owner in {list(ON_A_BOARD)}:
    print(*dir(getattr(builtins, owner, None) or __import__(owner)))
for source in {REFUSED + TAKEN}:
    try:
        exec(source, {{"print": lambda *a, **k: 0}})
        print("taken")
    except Exception:
        print("refused")
""").splitlines()
    for (owner, listed), line in zip(ON_A_BOARD.items(), printed, strict=False):
        assert listed == {name for name in line.split() if name[0] != "_"}, owner
    assert printed[len(ON_A_BOARD) :] == ["refused"] * len(REFUSED) + ["taken"] * len(TAKEN)


def test_run_warns_and_build_refuses(tmp_path, capsys):
    mine = copy_firmware(tmp_path / "mine")
    (mine / "addons/pad.py").write_text("def on_win(guesses):\n    str(guesses).zfill(2)")
    for words, status in (["run"], 0), (["build", str(tmp_path / "out")], 1):
        assert main([*words, "--firmware", str(mine)]) == status
        assert "addons/pad.py, line 2: MicroPython has no method zfill" in capsys.readouterr().err


def test_a_step_through_text_fails_when_it_runs(make_device, tmp_path):
    (tmp_path / "main.py").write_text(
        "def back(it):\n    print(it[::-1])\nback([1, 2])\nback('ab')"
    )
    device = make_device(firmware=tmp_path)
    assert device.serial.startswith("[2, 1]") and "NotImplementedError" in device.error
