"""The ordinary ways to do the same jobs, measured on the same emulated Pico."""

from pathlib import Path

from mastermind_sim import disk
from mastermind_sim.emulator import Pico
from mastermind_sim.emulator.script import run_on_pico
from mastermind_sim.firmware import precompile
from mastermind_sim.panel import Panel
from mastermind_sim.runtime import find_runtime
from mastermind_tools.bench.figure import Figure
from mastermind_tools.bench.play import DRIVER_HEAP, FULL_FRAME, POLLING
from mastermind_tools.bench.rig import PROBE, Subject, heap_of
from mastermind_tools.bench.solver import KNUTH, KNUTH_HEAP

TRIALS = 8
KNUTH_MOVE = f"""
import gc, time
gc.collect()
before = gc.mem_alloc()
import textbook_knuth as knuth
codes = knuth.candidates([("1122", 1, 0)])
gc.collect()
heap = gc.mem_alloc() - before
start = time.ticks_us()
for guess in knuth.CODES[::1296 // {TRIALS}]:
    knuth.worst_case(guess, codes)
print(time.ticks_diff(time.ticks_us(), start), heap)
"""


def compiled(name: str) -> dict[str, bytes]:
    source = (Path(__file__).parent / "board" / f"{name}.py").read_bytes()
    return {f"{name}.mpy": precompile(f"{name}.py", source)}


def measure(subject: Subject, seed: int) -> list[Figure]:
    launch = {"main.py": PROBE + b"import full_frame\nfull_frame.play()"}
    pico = Pico(find_runtime(), disk.pack(compiled("full_frame") | launch), Panel())
    pico.set_pin(10, True)
    pico.run(70)
    start, awake = pico.now, pico.awake_ms
    pico.set_pin(10, False)
    pico.run(40)
    key = pico.drawn_at - start
    share = min(100, 100 * (pico.awake_ms - awake) / (pico.now - start))
    heap = heap_of(pico)

    micros, tables = map(int, run_on_pico(KNUTH_MOVE, files=compiled("textbook_knuth")).split())
    scaled = f"{TRIALS} of its 1296 trials timed, then scaled"
    return [
        Figure(FULL_FRAME, "ms", [key]),
        Figure(DRIVER_HEAP, "KB", [heap], note="the driver alone, with no game"),
        Figure(POLLING, "%", [share]),
        Figure(KNUTH, "ms", [micros / 1000 * 1296 / TRIALS], note=scaled),
        Figure(KNUTH_HEAP, "KB", [tables / 1024]),
    ]
