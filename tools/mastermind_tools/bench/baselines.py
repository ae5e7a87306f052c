"""The ordinary ways to do the same jobs, measured on the same emulated Pico."""

from pathlib import Path

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.script import run_on_pico
from mastermind_sim.panel import Panel
from mastermind_sim.runtime import find_runtime
from mastermind_tools.bench.rig import PROBE, Figure, Subject, heap_of

BOARD = Path(__file__).with_name("board")


def measure(subject: Subject, seed: int) -> list[Figure]:
    main = PROBE + (BOARD / "full_frame.py").read_bytes()
    pico = Pico(find_runtime(), disk.pack({"main.py": main}), Panel())
    pico.set_pin(10, True)
    pico.run(300)
    start, awake = pico.now, pico.awake_ms
    pico.set_pin(10, False)
    pico.run(40)
    share = min(100, 100 * (pico.awake_ms - awake) / (pico.now - start))
    move, tables = map(float, run_on_pico((BOARD / "knuth.py").read_text("utf-8")).split())
    return [
        Figure("A key, with a driver that sends the full frame", "ms", [pico.drawn_at - start]),
        Figure("Its heap, with no game", "KB", [heap_of(pico)]),
        Figure("Its polling loop, awake", "%", [share]),
        Figure("Textbook Knuth, a move at 256 codes (sampled and scaled)", "ms", [move]),
        Figure("Its tables", "KB", [tables]),
    ]
